/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   own_maps.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../grade.h"

/* The grader overwrites and deletes files where it keeps them. */
static void	require_keep_apart(const t_grader *grader, char **paths)
{
	struct stat	keep;
	struct stat	folder;
	t_slice		parent;

	while (*paths && g_posix.stat(grader->keep, &keep) == 0)
	{
		parent = ft_string(*paths++);
		while (parent.data[parent.size - 1] != '/')
			parent.size--;
		if (g_posix.stat(text_of(grader->pool, "%v", parent), &folder) == 0
			&& folder.st_dev == keep.st_dev && folder.st_ino == keep.st_ino)
			give_up(grader->pool, STATUS_USAGE, "%q holds your maps, so it "
				"cannot also keep the grader's files; give --keep another "
				"folder", parent);
	}
}

/* Each is required, and is named by its path within the folder. */
void	grade_own_maps(t_grader *grader, const char *folder)
{
	char	**paths;
	t_test	test;
	void	*mark;

	ft_zero(&test, sizeof(test));
	test.is_required = true;
	paths = folder_files(grader->pool, folder);
	require_keep_apart(grader, paths);
	while (*paths)
	{
		test.name = *paths + ft_string(folder).size + 1;
		if (is_selected(grader, test.name))
		{
			mark = ft_pool_mark(grader->pool);
			test.map = file_read(grader->pool, *paths);
			test.checks_leaks = grader->options.given[OPT_LEAKS]
				&& is_small(test.map);
			grade_and_report(grader, &test);
			ft_pool_release(grader->pool, mark);
		}
		paths++;
	}
}
