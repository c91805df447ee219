/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cell_search.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:47:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:47:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../formats.h"

int64_t	count_cells(const t_maze *maze, int bits)
{
	const uint8_t	*cells = maze_cells(maze);
	const uint8_t	wanted = (uint8_t)bits;
	int32_t			count;
	size_t			cell;

	count = 0;
	cell = 0;
	while (cell < maze->cells.size)
		count += (cells[cell++] & wanted) == wanted;
	return (count);
}

/*
** The first with any of those bits, in reading order; NO_ROOM if there is none.
*/
int32_t	first_cell(const t_maze *maze, int bits)
{
	const uint64_t	in_each_byte = UINT64_MAX / 0xff * bits;
	size_t			cell;

	cell = 0;
	while (cell + 8 <= maze->cells.size
		&& !(ft_load(maze->cells.data + cell) & in_each_byte))
		cell += 8;
	while (cell < maze->cells.size && !(maze_cells(maze)[cell] & bits))
		cell++;
	if (cell == maze->cells.size)
		return (NO_ROOM);
	return ((int32_t)cell);
}
