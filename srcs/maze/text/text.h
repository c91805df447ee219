/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   text.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef TEXT_H
# define TEXT_H

# include "../detect/detect.h"
# include "../grid/grid.h"

/* The arms of a box-drawing character, as bits 1 << direction. */
# define ACROSS 0x0a
# define UPRIGHT 0x05

/*
** Every format of characters is read in the same steps:
**
**   text --split--> a character grid of symbols --legend--> what each one is
**
** A symbol is one byte. ASCII stands for itself, and other characters get the
** numbers from 128 up as they are met.
*/

# define SYMBOLS 256

/*
** `line` and `column` say where it is first met. `cell` is its t_cell bits,
** once it `is_known`. In `lines`, `plain` is the ASCII that it stands for and
** `arms` has a bit for each direction in which it is drawn.
*/
struct s_symbol
{
	char	bytes[4];
	size_t	size;
	int64_t	line;
	int64_t	column;
	int64_t	count;
	int64_t	in_border;
	bool	is_known;
	uint8_t	cell;
	char	plain;
	int		arms;
};

/* What stands between two cells. With none, blanks are part of the drawing. */
typedef enum e_separator
{
	SEPARATOR_NONE,
	SEPARATOR_BLANKS,
	SEPARATOR_COMMAS,
	SEPARATOR_LIST
}	t_separator;

/*
** The character grid. `text` is the rows from the first to the last that is not
** empty, without blanks at their ends. `indent` is what all of them share, and
** `width` includes it. `tabs` is the part of it up to the last tab. In a grid
** that `is_even`, a short row is an error. `line` and `row` are the line being
** read and a list's unfinished row.
*/
typedef struct s_char_grid
{
	t_io		*io;
	t_symbol	*symbols;
	t_separator	separator;
	bool		is_even;
	t_bytes		text;
	int64_t		first_line;
	int64_t		last_line;
	int64_t		rows;
	size_t		tabs;
	size_t		indent;
	size_t		width;
	t_bytes		line;
	t_bytes		row;
}	t_char_grid;

/*
** `numbers` is a size of `count` numbers; with `has_ends`, the ends follow it.
*/
typedef struct s_size_line
{
	int64_t	line;
	int		count;
	int64_t	numbers[2];
	bool	has_ends;
	t_place	ends[2];
}	t_size_line;

/* How far apart a drawing's symbols lie: `pitch` divides the column of each. */
typedef struct s_symbol_spacing
{
	bool	has_touching;
	bool	has_equal_rows;
	int64_t	pitch;
	int64_t	most_in_row;
}	t_symbol_spacing;

/* One row of a `lines` drawing, padded and in ASCII. */
typedef struct s_drawn_row
{
	t_io	*io;
	t_maze	*maze;
	char	*text;
	int64_t	index;
	int64_t	line;
	bool	is_last;
	bool	is_boxed;
}	t_drawn_row;

bool		read_matrix(const t_reading *reading);
bool		read_lines(const t_reading *reading);
bool		read_movingai(const t_reading *reading);
bool		read_scenario(const t_reading *reading);

void		char_grid_open(t_char_grid *grid, t_io *io, t_separator separator);
bool		char_grid_read(t_char_grid *grid);
bool		char_grid_add_row(t_char_grid *grid, t_slice row);
t_slice		char_grid_text(const t_char_grid *grid);
int64_t		char_grid_count(const t_char_grid *grid, uint8_t ascii);

uint8_t		symbol_take(t_char_grid *grid, t_slice *text);
t_slice		symbols_of_line(t_char_grid *grid, t_slice line);
t_slice		symbol_text(const t_symbol *symbol);
uint8_t		symbol_at(t_slice row, int64_t column);
void		symbols_count(t_char_grid *grid);

t_separator	separator_of(t_slice sample, bool is_digits);
bool		split_list(t_char_grid *grid, t_slice line);
bool		add_field(t_char_grid *grid, t_slice field);
void		settle_spacing(t_char_grid *grid, const t_reading *reading);

bool		size_line_read(t_size_line *size, t_io *io, bool is_digits);
bool		size_line_apply(const t_size_line *size, const t_reading *reading);

void		legend_set(t_symbol *symbol, int cell);
void		legend_marks(t_char_grid *grid);
bool		legend_refuse_strays(const t_char_grid *grid, const char *expected);
bool		legend_decide(t_char_grid *grid, const t_reading *reading);
bool		is_dante(const t_char_grid *grid);
void		choose_walls(t_char_grid *grid, const t_reading *reading);
void		blocks_to_cells(t_char_grid *grid, const t_reading *reading);

bool		read_posts(t_char_grid *grid, t_maze *maze, bool is_boxed);
bool		trace_row(const t_drawn_row *row);
bool		read_compact(t_char_grid *grid, t_maze *maze, bool is_boxed);

int64_t		count_rows(t_slice text);
int64_t		lines_pitch(const t_char_grid *grid);

#endif
