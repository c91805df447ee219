/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   hex.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../../formats.h"

bool	read_hex(const t_reading *reading)
{
	t_hex	hex;

	if (!hex_read(&hex, reading->io))
		return (false);
	walls_to_maze(reading->maze, reading->pool, &hex.walls);
	return (!hex.has_ends || ends_from_file(reading, hex.ends[0], hex.ends[1]));
}

/* Its ends must lie inside it. */
void	hex_to_maze(t_maze *maze, t_pool *pool, const t_hex *hex)
{
	maze_begin(maze, FORMAT_HEX);
	walls_to_maze(maze, pool, &hex->walls);
	maze_seal(maze, pool);
	maze->start = (int32_t)(hex->ends[0].y * maze->width + hex->ends[0].x);
	maze_cells(maze)[maze->start] |= CELL_START;
	maze_cells(maze)[hex->ends[1].y * maze->width + hex->ends[1].x]
	|= CELL_EXIT;
}
