/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   formats.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FORMATS_H
# define FORMATS_H

# include "maze.h"

/* How much of the input is looked at to tell its format. */
# define SAMPLE_SIZE 65536

/*
** A drawing as it was read: its lines from the first to the last that is not
** empty, without blanks at their ends. `indent` is what all of them share, and
** `width` includes it. `margin` is the part of it up to the last tab.
*/
typedef struct s_sheet
{
	t_bytes	text;
	int64_t	first_line;
	int64_t	last_line;
	size_t	margin;
	size_t	indent;
	size_t	width;
}	t_sheet;

/* One row of a `lines` drawing, padded, on its way into the maze. */
typedef struct s_stroke
{
	t_io		*io;
	t_maze		*maze;
	const char	*text;
	int64_t		row;
	int64_t		line;
	bool		is_last;
}	t_stroke;

/* `rooms[x + 1]` is the room in column x of the latest row to reach it. */
typedef struct s_colony_builder
{
	t_pool		*pool;
	t_colony	*colony;
	int32_t		*rooms;
	char		*meets_end;
	bool		named;
}	t_colony_builder;

/* The symbol of the next room to be drawn. */
typedef struct s_pen
{
	const char	*symbols;
	bool		past_end;
}	t_pen;

/* Those that hold no end yet: the cells of the first two, and of the latest. */
typedef struct s_openings
{
	t_ints	cells[3];
	int64_t	count;
}	t_openings;

bool		maze_fits(t_io *io, int64_t width, int64_t height);
bool		maze_next_line(t_io *io, t_slice *line);
char		*maze_add_row(t_maze *maze, t_pool *pool);
int			cell_marked(char symbol);

bool		sheet_read(t_sheet *sheet, t_io *io, const char *allowed,
				const char *legend);
t_slice		sheet_text(const t_sheet *sheet);
t_slice		character_at(t_slice line, size_t at);

bool		read_blocks(t_maze *maze, t_io *io, bool ends_given);
bool		read_lines(t_maze *maze, t_io *io);
bool		trace_stroke(const t_stroke *stroke);
bool		read_digits(t_maze *maze, t_io *io, const bool *given);
bool		read_movingai(t_maze *maze, t_io *io);
bool		read_pbm(t_maze *maze, t_io *io);

t_format	format_of_numbers(t_slice sample);

void		openings_mark(t_maze *maze);
void		openings_find(t_openings *openings, t_pool *pool, t_maze *maze);
bool		ends_settle(t_maze *maze, t_io *io, const t_maze_request *request);
bool		end_place(t_maze *maze, t_io *io, int end, t_place place);

#endif
