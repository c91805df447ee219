/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   case_cells.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:29:00 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:29:00 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

bool	is_narrow(const t_case *maze)
{
	return (maze->rows < 8 || maze->columns < 8);
}

t_tile_cells	chmaze_cell(const t_case *maze, t_place place)
{
	t_tile_cells	entry;

	entry.tile = place.y / 8 * maze->stride + place.x / 8;
	entry.cells = (uint64_t)1 << (place.y % 8 * 8 + place.x % 8);
	if (is_narrow(maze))
	{
		entry.tile = place.y * maze->columns + place.x;
		entry.cells = place.x < maze->columns;
	}
	return (entry);
}

bool	cell_is_open(const t_case *maze, int64_t pattern, t_place place)
{
	const t_tile_cells	cell = chmaze_cell(maze, place);
	const int64_t		bit = pattern * maze->area + cell.tile;

	if (is_narrow(maze))
		return (maze->tiles.data[bit / 8] >> bit % 8 & 1);
	return (chmaze_pattern(maze, pattern)[cell.tile] & cell.cells);
}

/* The cell that the reader is at. */
void	store_cell(t_case_reader *reader, bool is_open)
{
	t_case			*maze;
	unsigned char	*byte;
	int64_t			bit;

	maze = reader->maze;
	bit = reader->column;
	if (is_narrow(maze))
	{
		bit += reader->pattern * maze->area + reader->row * maze->columns;
		tiles_cover(maze, &reader->io->pool, bit / 64 + 1);
		byte = (unsigned char *)maze->tiles.data + bit / 8;
	}
	else
		byte = tiles_row(reader, bit) + bit / 8 * 8;
	*byte &= (1 << bit % 8) - 1;
	*byte |= is_open << bit % 8;
}
