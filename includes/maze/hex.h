/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   hex.h                                              :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef HEX_H
# define HEX_H

# include "maze/maze.h"

/* Mazes that give each cell its own four walls, as 42's A-Maze-ing does. */

/* Bit 1 << direction is a wall. */
typedef enum e_side
{
	SIDES_ALL = 0x0f,
	SIDES_START = 0x10,
	SIDES_EXIT = 0x20
}	t_side;

typedef struct s_walls
{
	int64_t	width;
	int64_t	height;
	uint8_t	*sides;
}	t_walls;

/* `path` holds directions. `is_ended`: its last line has a line end. */
typedef struct s_hex
{
	t_walls	walls;
	bool	has_ends;
	t_place	ends[2];
	t_bytes	path;
	bool	is_ended;
}	t_hex;

/* Whether the open input is such a file. It consumes nothing. */
bool	hex_is_next(t_io *io);
bool	hex_read(t_hex *hex, t_io *io);

/* All but the path. */
void	hex_write(const t_hex *hex, t_writer *out);
void	hex_to_maze(t_maze *maze, t_pool *pool, const t_hex *hex);

void	walls_open(t_walls *walls, t_pool *pool, int64_t width, int64_t height);

/* The cell that way, whatever the walls; NO_ROOM past the border. */
int32_t	walls_neighbour(const t_walls *walls, int32_t cell, int direction);

/* Whether no wall stands inside the 3 x 3 cells around this one. */
bool	walls_open_around(const t_walls *walls, int32_t cell);

/*
** Whether it has one way out, and a wall that could be opened to give another.
*/
bool	walls_is_dead_end(const t_walls *walls, int32_t cell);

/* The first cell that a neighbour disagrees with, or NO_ROOM. */
int32_t	walls_disagreement(const t_walls *walls, int *direction);

#endif
