/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   head.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* A number n also fits 2n + 1: n of floor, with walls between and round. */
static bool	fits_side(int64_t said, int64_t side)
{
	return (said == side || (said > 1 && 2 * said + 1 == side));
}

static bool	is_size(const int64_t *pair, const t_maze *maze)
{
	return (pair[0] + pair[1] == maze->width + maze->height
		&& (pair[0] == maze->width || pair[0] == maze->height));
}

/*
** Files differ on whether rows or columns come first, so either number may be
** the height. One number alone may be the width. No size is 0, or all 1.
** Contests put a third number before or after it, such as a count of cases.
*/
bool	head_fits(const t_head *head, const t_maze *maze)
{
	const int64_t	first = head->numbers[0];
	const int64_t	second = head->numbers[head->count > 1];

	if (head->count == 3 && maze->format == FORMAT_BLOCKS)
		return (is_size(head->numbers, maze)
			|| is_size(head->numbers + 1, maze));
	if (head->count == 0 || ft_min(first, second) == 0
		|| ft_max(first, second) == 1 || ft_max(first, second) > MAZE_SIDE_LIMIT
		|| (head->count > 2 && head->count < HEAD_NUMBERS))
		return (false);
	return (fits_side(first, maze->height) || fits_side(second, maze->height)
		|| (head->count == 1 && first == maze->width));
}
