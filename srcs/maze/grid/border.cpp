/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   border.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grid.h"

/* The cells that may be openings: the outline's gaps, or the box's border. */

int64_t	border_size(const t_maze *maze)
{
	if (maze->gaps.count > 0)
		return ((int64_t)maze->gaps.count);
	return (box_border_size(maze->box));
}

int32_t	border_cell(const t_maze *maze, int64_t index)
{
	if (maze->gaps.count > 0)
		return (maze->gaps.at[index]);
	return (box_border_cell(maze, maze->box, index));
}
