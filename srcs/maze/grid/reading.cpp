/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   reading.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grid.h"

void	maze_begin(t_maze *maze, t_format format)
{
	ft_zero(maze, sizeof(*maze));
	maze->format = format;
	ft_message_open(&maze->reading, maze->note_text[0], MAZE_NOTE_SIZE);
	ft_message_open(&maze->warning, maze->note_text[1], MAZE_NOTE_SIZE);
	ft_message_open(&maze->hint, maze->note_text[2], MAZE_NOTE_SIZE);
	ft_message_open(&maze->ranking, maze->note_text[3], MAZE_NOTE_SIZE);
}

bool	maze_fits(t_io *io, int64_t width, int64_t height)
{
	if (width < MAZE_SIDE_LIMIT && height < MAZE_SIDE_LIMIT
		&& width * height <= MAZE_CELL_LIMIT)
		return (true);
	return (ft_refuse_at(io, ft_max(io->in.line, 1),
			"a maze of %l x %l passes the limit of %d cells, or of %d a side",
			width, height, MAZE_CELL_LIMIT, MAZE_SIDE_LIMIT - 1));
}

/* The next line that is not empty. False at the end, or with a refusal. */
bool	maze_next_line(t_io *io, t_slice *line)
{
	const int64_t	began = io->in.taken;
	t_line			result;

	result = ft_read_line(&io->in, line);
	while (result == FT_LINE_OK && ft_trim(*line).size == 0
		&& io->in.taken - began < FT_LINE_LIMIT)
		result = ft_read_line(&io->in, line);
	if (result == FT_LINE_TOO_LONG)
		return (ft_refuse_at(io, io->in.line,
				"the line reaches the limit of 1 MiB"));
	if (result == FT_LINE_OK && ft_trim(*line).size == 0)
		return (ft_refuse_at(io, io->in.line,
				"white space reaches the limit of 1 MiB"));
	return (result == FT_LINE_OK);
}

/* The cells of one more row, all floor. */
uint8_t	*maze_add_row(t_maze *maze, t_pool *pool)
{
	uint8_t	*row;

	row = (uint8_t *)ft_bytes_extend(pool, &maze->cells, maze->width);
	ft_fill(row, CELL_FLOOR, maze->width);
	maze->height++;
	return (row);
}

/* Walls the maze in, so that a step needs no look at its size. */
void	maze_seal(t_maze *maze, t_pool *pool)
{
	int64_t	at;

	ft_zero(ft_bytes_extend(pool, &maze->cells, maze->width), maze->width);
	maze->cells.size -= maze->width;
	at = maze->width;
	while (at-- > 0)
		maze_cells(maze)[at] |= CELL_WALL_NORTH;
	at = maze->height;
	while (at-- > 0)
		maze_cells(maze)[at * maze->width] |= CELL_WALL_WEST;
	if (maze->box.right == 0)
		maze->box = box_at(0, 0, maze->width, maze->height);
}
