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

#include "grade.h"

/* Each is required, and is named by its path within the folder. */
void	grade_own_maps(t_grader *grader, const char *folder)
{
	char	**paths;
	t_test	test;
	void	*mark;

	ft_zero(&test, sizeof(test));
	test.is_required = true;
	paths = folder_files(grader->pool, folder);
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
