/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   maze.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef MAZE_H
# define MAZE_H

# include "colony.h"

/* The most cells, or characters of a drawing: 2^26. Each side is under 2^20. */
# define MAZE_CELL_LIMIT 67108864
# define MAZE_SIDE_LIMIT 1048576

typedef enum e_format
{
	FORMAT_BLOCKS,
	FORMAT_LINES,
	FORMAT_DIGITS,
	FORMAT_MOVINGAI,
	FORMAT_PBM,
	FORMAT_MAP,
	FORMAT_CHMAZE,
	FORMAT_UNKNOWN
}	t_format;

/* Only the `lines` format has walls between cells. */
typedef enum e_cell
{
	CELL_FLOOR = 0x01,
	CELL_WALL_NORTH = 0x02,
	CELL_WALL_WEST = 0x04,
	CELL_START = 0x08,
	CELL_EXIT = 0x10,
	CELL_OPENING = 0x20
}	t_cell;

/* What the options say: `given` and `ends` are the start's, then the end's. */
typedef struct s_maze_request
{
	t_format	format;
	bool		given[2];
	t_place		ends[2];
}	t_maze_request;

/*
** `cells` holds t_cell bits, row by row. A `lines` maze also keeps its drawing,
** in rows of equal length, with `pitch` characters from post to post.
*/
typedef struct s_maze
{
	int64_t	width;
	int64_t	height;
	t_bytes	cells;
	t_bytes	drawing;
	int64_t	pitch;
}	t_maze;

t_format	maze_format_named(t_slice name);

/* Opens standard input and, unless the request has a format, finds one. */
bool		maze_open(t_io *io, t_maze_request *request);
bool		maze_read(t_maze *maze, t_io *io, const t_maze_request *request);

/* Rooms are the floor in reading order; all exits are the first one's room. */
void		maze_to_colony(t_colony *colony, t_pool *pool, const t_maze *maze,
				bool named);

/* `symbols` has a character for each room, to draw in its cell. */
void		maze_draw(const t_maze *maze, const char *symbols, t_writer *out);

#endif
