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

/* The maps that the grader keeps there would be graded the next time. */
void	require_keep_apart(const t_grader *grader, char **paths)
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

/* The last part of its path, such as `challenger`. */
static t_slice	folder_name(t_slice path)
{
	while (path.size > 1 && path.data[path.size - 1] == '/')
		path.size--;
	while (ft_find(path, '/') < path.size)
		path = ft_drop(path, ft_find(path, '/') + 1);
	return (path);
}

void	own_test_open(t_test *test, const t_grader *grader, const char *path)
{
	ft_zero(test, sizeof(*test));
	test->name = path;
	test->is_required = true;
	test->map = file_read(grader->pool, path);
	if (grades_mazes(grader))
		test->map = config_for_program(grader, test->map, -1);
	test->checks_leaks = grader->options.given[OPT_LEAKS];
}

/* Each is required, and is named by its path within the folder. */
void	grade_own_maps(t_grader *grader, char **paths)
{
	const t_slice	folder = grader->options.text[OPT_MAPS];
	t_test			test;
	void			*mark;

	while (*paths)
	{
		if (is_selected(grader, *paths + folder.size + 1))
		{
			mark = ft_pool_mark(grader->pool);
			own_test_open(&test, grader, *paths);
			test.name += folder.size + 1;
			test.folder = folder_name(folder);
			test.checks_leaks &= is_small(test.map);
			grade_and_report(grader, &test);
			ft_pool_release(grader->pool, mark);
		}
		paths++;
	}
}
