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
** A symbol is one byte. ASCII stands for itself. Other characters, and numbers
** of several digits, get the bytes from 128 up as they are met.
*/

# define SYMBOLS 256
# define LONGEST_SYMBOL 24

/* In place of a symbol's cell, and of the wall's symbol. */
# define UNDECIDED 0x100
# define NO_WALL -1

/* How Unicode's variation selectors begin. They follow some emoji. */
# define VARIATION_SELECTOR "\xef\xb8"

/* What stands round the cells of `|X| |` and of `[X][ ]`. */
# define BARS "|[]"

/*
** `line` and `column` say where it is first met. `cell` is its t_cell bits,
** or UNDECIDED. One that `is_other` is no usual wall, floor or mark. In
** `lines`, `plain` is the ASCII that it stands for and `arms` has a bit for
** each direction in which it is drawn.
*/
struct s_symbol
{
	char	bytes[LONGEST_SYMBOL];
	size_t	size;
	int64_t	line;
	int64_t	column;
	int64_t	count;
	int		cell;
	bool	is_other;
	char	plain;
	int		arms;
};

/*
** What stands between two cells. With NONE, blanks are cells too. With PITCH,
** every few columns are. BLANKS part digits and numbers.
*/
typedef enum e_separator
{
	SEPARATOR_NONE,
	SEPARATOR_PITCH,
	SEPARATOR_BLANKS,
	SEPARATOR_COMMAS,
	SEPARATOR_BARS,
	SEPARATOR_LIST,
	SEPARATORS
}	t_separator;

/*
** A list that is being read, `depth` brackets deep. The innermost `is_open`
** while it may be a row, and `has_cell` since its latest comma. One that
** `is_flat` may hold many rows. The next row `is_parted` from the last by more
** than commas, as `partings` rows were.
*/
typedef struct s_list
{
	int		depth;
	int		row_depth;
	bool	is_open;
	bool	is_flat;
	bool	is_parted;
	bool	has_cell;
	int64_t	partings;
}	t_list;

/*
** The character grid. `text` is the rows from the first to the last that is not
** empty, without blanks at their ends. `indent` is what all of them share, and
** `width` includes it. `tabs` is the part of it up to the last tab. In a grid
** that `is_even`, a short row is an error. `line` and `row` are the line being
** read and a list's unfinished row. `head` and `foot` are the numbers above and
** below the rows. The latest `rows_in_turn` have no empty line among them.
**
** In an open field blanks are floor: `full_width` includes those that end a
** row, and `blanks_around` counts those in the lines above and below the rows.
*/
typedef struct s_char_grid
{
	t_io			*io;
	const t_sample	*sample;
	t_writer		*warning;
	t_symbol		*symbols;
	t_separator		separator;
	bool			is_even;
	t_bytes			text;
	int64_t			first_line;
	int64_t			last_line;
	int64_t			rows;
	int64_t			rows_in_turn;
	size_t			tabs;
	size_t			indent;
	size_t			width;
	size_t			full_width;
	int64_t			blanks_around[2];
	t_bytes			line;
	t_bytes			row;
	t_list			list;
	t_numbers		head;
	t_numbers		foot;
}	t_char_grid;

/*
** Symbols that are no floor and no mark are usually floor. With LONE_MARKS, a
** symbol that repeats is no mark, and any that stands alone is one.
*/
typedef enum e_legend
{
	LEGEND_USUAL,
	LEGEND_OTHERS_ARE_WALL,
	LEGEND_LONE_MARKS
}	t_legend;

/* One way to read a grid of characters, below so many lines of numbers. */
typedef struct s_choice
{
	t_format	format;
	t_separator	separator;
	int			head_lines;
	int			wall;
	t_legend	legend;
}	t_choice;

/*
** What reading a grid has found. `walls` is their symbols, as --walls takes
** them. `others` counts the cells that are no wall, floor or mark, and `strays`
** those of them that no drawn route has either.
*/
typedef struct s_matrix
{
	t_choice	choice;
	t_char_grid	grid;
	t_writer	walls;
	char		walls_text[MAZE_WALLS_SIZE];
	int64_t		others;
	int64_t		strays;
	bool		fits_size;
}	t_matrix;

/*
** So many numbers above a maze: the size begins at `size_at`, and so many
** `ends` at `ends_at`. A size that `is_loose` need only fit the height.
*/
typedef struct s_head_form
{
	int		count;
	int		size_at;
	bool	is_loose;
	int		ends;
	int		ends_at;
}	t_head_form;

typedef enum e_role
{
	ROLE_START,
	ROLE_EXIT,
	ROLE_WALL,
	ROLE_FLOOR,
	ROLE_ROUTE
}	t_role;

typedef struct s_habit
{
	t_role		role;
	const char	*symbols;
	int64_t		points;
}	t_habit;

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

/* The text to a character grid, and that to cells. */
bool		matrix_split(t_matrix *matrix, const t_reading *reading,
				const t_sample *sample);
bool		matrix_to_cells(t_matrix *matrix, const t_reading *reading);
bool		read_lines(const t_reading *reading);
bool		read_movingai(const t_reading *reading);
bool		read_scenario(const t_reading *reading);

/* Reads past the titles, and so many lines of numbers. */
void		char_grid_open(t_char_grid *grid, const t_reading *reading,
				const t_sample *sample, int head_lines);
bool		char_grid_read(t_char_grid *grid);
bool		char_grid_add_row(t_char_grid *grid, t_slice row);
t_slice		char_grid_text(const t_char_grid *grid);
int64_t		char_grid_count(const t_char_grid *grid, uint8_t ascii);
void		warn_of_more_rows(const t_char_grid *grid);
void		warn_of_empty_line(const t_char_grid *grid, int64_t line);

/* Before the row is added: warns if it may begin another maze. */
void		doubt_empty_line(t_char_grid *grid, t_slice row);

uint8_t		symbol_named(t_char_grid *grid, t_slice name);
uint8_t		symbol_take(t_char_grid *grid, t_slice *text);
t_slice		symbols_of_line(t_char_grid *grid, t_slice line);
t_slice		symbol_text(const t_symbol *symbol);
uint8_t		symbol_at(t_slice row, int64_t column);
void		symbols_count(t_char_grid *grid);
bool		symbol_is_among(const t_symbol *symbol, const char *characters);

bool		split_line(t_char_grid *grid, t_slice line);
bool		split_list(t_char_grid *grid, t_slice line);
bool		is_list_delimiter(char byte);
t_slice		list_item(t_slice *line);
bool		add_field(t_char_grid *grid, t_slice field);
void		close_up(t_char_grid *grid);

/* 0 for a symbol that does not usually have that role: see habits.cpp. */
int64_t		habit_points(const t_symbol *symbol, t_role role);

/* Whether it occurs, and has no meaning yet. */
bool		is_undecided(const t_symbol *symbol);
void		legend_marks(t_char_grid *grid, t_legend legend);
void		legend_decide(t_matrix *matrix, t_slice named_walls);
bool		place_noted_ends(const t_reading *reading, const t_char_grid *grid,
				const t_head_form *form);
void		blocks_to_cells(t_char_grid *grid, const t_reading *reading);

bool		read_posts(t_char_grid *grid, t_maze *maze, bool is_boxed);
bool		trace_row(const t_drawn_row *row);
bool		read_compact(t_char_grid *grid, t_maze *maze, bool is_boxed);

int64_t		lines_pitch(const t_char_grid *grid);

#endif
