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

/*
** `line` and `column` say where it is first met. `cell` is its t_cell bits,
** once it `is_known`. In `lines`, `plain` is the ASCII that it stands for and
** `arms` has a bit for each direction in which it is drawn.
*/
struct s_symbol
{
	char	bytes[LONGEST_SYMBOL];
	size_t	size;
	int64_t	line;
	int64_t	column;
	int64_t	count;
	bool	is_known;
	uint8_t	cell;
	char	plain;
	int		arms;
};

/*
** What stands between two cells. With NONE, blanks are cells too. With PITCH,
** every few columns are. BLANKS may part single digits, and part WORDS.
*/
typedef enum e_separator
{
	SEPARATOR_NONE,
	SEPARATOR_PITCH,
	SEPARATOR_BLANKS,
	SEPARATOR_WORDS,
	SEPARATOR_COMMAS,
	SEPARATOR_LIST
}	t_separator;

/*
** The character grid. `text` is the rows from the first to the last that is not
** empty, without blanks at their ends. `indent` is what all of them share, and
** `width` includes it. `tabs` is the part of it up to the last tab. In a grid
** that `is_even`, a short row is an error. `line` and `row` are the line being
** read and a list's unfinished row.
**
** In an open field blanks are floor: `full_width` includes those that end a
** row, and `blanks_around` counts those in the lines above and below the rows.
*/
typedef struct s_char_grid
{
	t_io				*io;
	const t_alphabet	*alphabet;
	t_writer			*warning;
	t_symbol			*symbols;
	t_separator			separator;
	bool				is_even;
	t_bytes				text;
	int64_t				first_line;
	int64_t				last_line;
	int64_t				rows;
	size_t				tabs;
	size_t				indent;
	size_t				width;
	size_t				full_width;
	int64_t				blanks_around[2];
	t_bytes				line;
	t_bytes				row;
}	t_char_grid;

/*
** One way to read a grid of characters: below so many `number_lines`, with that
** separator and that `wall`. Symbols that are no floor and no mark are floor,
** unless `walls_others`.
*/
typedef struct s_choice
{
	t_format	format;
	t_separator	separator;
	int			number_lines;
	t_symbol	wall;
	bool		walls_others;
}	t_choice;

/*
** What reading a grid has found. `walls` is their symbols, as --walls takes
** them. `others` counts the cells that are no wall, floor or mark, and `strays`
** those of them that no drawn route has either.
*/
typedef struct s_matrix
{
	t_head		head;
	t_char_grid	grid;
	t_writer	walls;
	char		walls_text[MAZE_WALLS_SIZE];
	int64_t		others;
	int64_t		strays;
	bool		fits_size;
}	t_matrix;

typedef struct s_usual_wall
{
	const char	*symbols;
	int64_t		points;
}	t_usual_wall;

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
				const t_alphabet *alphabet, const t_choice *choice);
bool		matrix_to_cells(t_matrix *matrix, const t_reading *reading,
				const t_choice *choice);
bool		read_lines(const t_reading *reading);
bool		read_movingai(const t_reading *reading);
bool		read_scenario(const t_reading *reading);

void		char_grid_open(t_char_grid *grid, const t_reading *reading,
				const t_alphabet *alphabet, t_separator separator);
bool		char_grid_read(t_char_grid *grid);
bool		char_grid_add_row(t_char_grid *grid, t_slice row);
t_slice		char_grid_text(const t_char_grid *grid);
int64_t		char_grid_count(const t_char_grid *grid, uint8_t ascii);

uint8_t		symbol_named(t_char_grid *grid, t_slice name);
uint8_t		symbol_take(t_char_grid *grid, t_slice *text);
t_slice		symbols_of_line(t_char_grid *grid, t_slice line);
t_slice		symbol_text(const t_symbol *symbol);
uint8_t		symbol_at(t_slice row, int64_t column);
void		symbols_count(t_char_grid *grid);
bool		symbol_is_among(const t_symbol *symbol, const char *characters);

bool		split_line(t_char_grid *grid, t_slice line);
bool		split_list(t_char_grid *grid, t_slice line);
bool		add_field(t_char_grid *grid, t_slice field);
void		close_up(t_char_grid *grid);

bool		head_fits(const t_head *head, const t_maze *maze);
bool		head_place_ends(const t_head *head, const t_reading *reading);

/* What symbols usually are: see habits.cpp. */
int64_t		usual_wall_points(const t_symbol *symbol);
bool		is_usual_floor(const t_symbol *symbol);
bool		is_usual_route(const t_symbol *symbol);

/* The symbols that usually mark an end, likeliest first, and then NULL. */
const char	*usual_marks(int end, size_t rank);

void		legend_set(t_symbol *symbol, int cell);
void		legend_marks(t_char_grid *grid);
void		legend_decide(t_matrix *matrix, const t_choice *choice,
				t_slice named_walls);
bool		is_dante(const t_char_grid *grid);
void		blocks_to_cells(t_char_grid *grid, const t_reading *reading);

bool		read_posts(t_char_grid *grid, t_maze *maze, bool is_boxed);
bool		trace_row(const t_drawn_row *row);
bool		read_compact(t_char_grid *grid, t_maze *maze, bool is_boxed);

int64_t		lines_pitch(const t_char_grid *grid);

#endif
