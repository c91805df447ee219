/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   grid.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef GRID_H
# define GRID_H

# include "maze/maze.h"

/* What every reader uses to build the grid of cells and settle its ends. */

typedef struct s_reading
{
	t_io					*io;
	t_pool					*pool;
	t_maze					*maze;
	const t_maze_request	*request;
}	t_reading;

typedef bool	(*t_format_reader)(const t_reading *reading);

/* `rooms[x + 1]` is the room in column x of the latest row to reach it. */
typedef struct s_colony_builder
{
	t_pool		*pool;
	t_colony	*colony;
	int32_t		*rooms;
	char		*meets_end;
	bool		named;
	bool		has_goals;
}	t_colony_builder;

/* Those that hold no end yet: the cells of the first two, and of the latest. */
typedef struct s_openings
{
	t_ints	cells[3];
	int64_t	count;
}	t_openings;

void		maze_begin(t_maze *maze, t_format format);
void		maze_seal(t_maze *maze, t_pool *pool);
bool		maze_fits(t_io *io, int64_t width, int64_t height);
bool		maze_next_line(t_io *io, t_slice *line);
uint8_t		*maze_add_row(t_maze *maze, t_pool *pool);
int64_t		count_cells(const t_maze *maze, int bits);
int32_t		first_cell(const t_maze *maze, int bits);

int64_t		box_border_size(t_box box);
int32_t		box_border_cell(const t_maze *maze, t_box box, int64_t index);
int64_t		border_floor_share(const t_maze *maze, t_box box);
int64_t		border_size(const t_maze *maze);
int32_t		border_cell(const t_maze *maze, int64_t index);
t_place		nearest_opening(const t_maze *maze, t_place place);
void		border_mark(t_maze *maze, int with, int without, int bit);
void		openings_find(t_openings *openings, t_pool *pool, t_maze *maze);

const char	*end_name(int end);
bool		end_place(t_maze *maze, t_io *io, int end, t_place place);
bool		ends_from_file(const t_reading *reading, t_place start,
				t_place exit);
bool		ends_settle(const t_reading *reading);

/* What follows every reader: it seals the maze and settles its ends. */
bool		maze_finish(const t_reading *reading);

#endif
