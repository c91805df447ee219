/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   maze.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef MAZE_H
# define MAZE_H

# include "core/colony.h"
# include "core/errors.h"

/* The most cells, or characters of a drawing: 2^26. Each side is under 2^20. */
# define MAZE_CELL_LIMIT 67108864
# define MAZE_SIDE_LIMIT 1048576

/* How much of the input is looked at to tell its format. */
# define MAZE_SAMPLE_SIZE 65536

# define MAZE_NOTE_SIZE 384

/* So many other readings are kept, each with so many bytes for its walls. */
# define MAZE_RUNNERS_UP 2
# define MAZE_WALLS_SIZE 48
# define MAZE_FORMATS "blocks, lines, digits, hex, maz, num, movingai, png, pbm"

/* In the order in which they are tried. */
typedef enum e_format
{
	FORMAT_PNG,
	FORMAT_PBM,
	FORMAT_MAZ,
	FORMAT_MOVINGAI,
	FORMAT_NUM,
	FORMAT_HEX,
	FORMAT_CHMAZE,
	FORMAT_LINES,
	FORMAT_DIGITS,
	FORMAT_BLOCKS,
	FORMAT_MAP,
	FORMAT_UNKNOWN
}	t_format;

/* Clockwise, so the opposite of each is two further on. */
typedef enum e_direction
{
	NORTH,
	EAST,
	SOUTH,
	WEST,
	DIRECTIONS
}	t_direction;

# define DIRECTION_LETTERS "NESW"

/*
** A wall is either a cell that is no floor, or a thin one between two cells.
** The border counts as thin wall, and a GAP says where that is drawn open: in
** the top or bottom, or in a side. Where walls are cells, MARGIN is a cell
** outside a picture's outline.
*/
typedef enum e_cell
{
	CELL_FLOOR = 0x01,
	CELL_WALL_NORTH = 0x02,
	CELL_WALL_WEST = 0x04,
	CELL_START = 0x08,
	CELL_EXIT = 0x10,
	CELL_OPENING = 0x20,
	CELL_GAP_TOP_BOTTOM = 0x40,
	CELL_MARGIN = 0x40,
	CELL_GAP_SIDE = 0x80
}	t_cell;

typedef enum e_spacing
{
	SPACING_UNKNOWN,
	SPACING_PACKED,
	SPACING_SPACED
}	t_spacing;

/*
** What the options say: `given` and `ends` are the start's, then the end's.
** `allows_many_starts`: there may be several starts. `skips_ends`: there are
** none, and `start` is NO_ROOM. `agents` is how many of a scenario's to take,
** or 0 for all.
*/
typedef struct s_maze_request
{
	t_format	format;
	bool		is_format_named;
	bool		given[2];
	t_place		ends[2];
	t_slice		walls;
	t_spacing	spacing;
	bool		allows_many_starts;
	bool		skips_ends;
	int64_t		agents;
}	t_maze_request;

/* Cells or pixels from `left` and `top` to just before `right` and `bottom`. */
typedef struct s_box
{
	int64_t	left;
	int64_t	top;
	int64_t	right;
	int64_t	bottom;
}	t_box;

/* The options that choose another reading. `size` is 0 where there is none. */
typedef struct s_alternative
{
	t_spacing	spacing;
	size_t		size;
	char		walls[MAZE_WALLS_SIZE];
}	t_alternative;

typedef struct s_symbol	t_symbol;

/*
** `cells` holds t_cell bits, row by row, and a row of wall follows them.
** Outside the `box` is a picture's margin. Where its outline is no rectangle,
** `gaps` has the cells of the openings, in reading order. A `lines` maze may
** keep its `drawing`, in rows of equal length, with `pitch` of the `symbols`
** from post to post.
**
** Where it `has_goals`, each exit is a room of its own, and `agents` has the
** cells in which a scenario's start, in its order.
**
** `reading` says how the file was read, and `ranking` why it was preferred to
** the `alternatives`. `warning` names another reading, and `hint` one that
** matters only if this one fails. Where both ends are openings, the hint is
** copied into an empty warning, and `warning_is_hint` says so.
*/
typedef struct s_maze
{
	t_format		format;
	int64_t			width;
	int64_t			height;
	t_bytes			cells;
	t_box			box;
	t_ints			gaps;
	int32_t			start;
	bool			has_thin_walls;
	bool			has_goals;
	t_ints			agents;
	t_bytes			drawing;
	int64_t			pitch;
	t_symbol		*symbols;
	t_writer		reading;
	t_writer		ranking;
	t_alternative	alternatives[MAZE_RUNNERS_UP];
	t_writer		warning;
	t_writer		hint;
	bool			warning_is_hint;
	char			note_text[4][MAZE_NOTE_SIZE];
}	t_maze;

/* The bits under these are the walker's own. */
typedef enum e_trail_mark
{
	MARK_ROUTE = 0x10,
	MARK_GIVEN_UP = 0x20
}	t_trail_mark;

/*
** What a walker did. `marks` has a byte for each cell, or room of a map.
** `route` lists them from start to end, or is empty. `failure` says why a
** walker stopped that cannot tell whether there is a route.
*/
typedef struct s_trail
{
	t_ints		route;
	uint8_t		*marks;
	int64_t		walked;
	const char	*failure;
}	t_trail;

const char	*format_name(t_format format);
t_format	maze_format_named(t_slice name);

/* The format of a text that begins so. */
t_format	maze_format_of(t_slice text);

/*
** Opens standard input and, unless the request has a format, finds one. A
** Fly-in map is refused, and leaves the format as FORMAT_MAP.
*/
bool		maze_open(t_io *io, t_maze_request *request);
bool		maze_read(t_maze *maze, t_io *io, const t_maze_request *request);

t_box		box_at(int64_t left, int64_t top, int64_t width, int64_t height);
bool		box_holds(t_box box, int64_t x, int64_t y);
bool		maze_holds(const t_maze *maze, int64_t x, int64_t y);

uint8_t		*maze_cells(const t_maze *maze);

/* The next cell that way, or the same one where a wall is in the way. */
int32_t		maze_step(const t_maze *maze, int32_t cell, int direction);
int			maze_direction(const t_maze *maze, int32_t from, int32_t to);

/*
** A byte for each cell: bit 1 << direction for each open way, and one for an
** exit.
*/
void		maze_list_ways(const t_maze *maze, uint8_t *ways, uint8_t exit_bit);

/* In a maze of thin walls; the border's gaps are open. */
bool		maze_has_wall(const t_maze *maze, int64_t x, int64_t y,
				int direction);

/*
** Rooms are the floor in reading order; all exits are the first one's room, and
** several starts hold an ant each.
*/
void		maze_to_colony(t_colony *colony, t_pool *pool, const t_maze *maze,
				bool named);
t_ints		maze_room_cells(const t_maze *maze, t_pool *pool);

/* The same as a network, in which each exit is a room of its own. */
bool		maze_to_network(t_colony *colony, t_pool *pool, t_maze *maze,
				t_error *error);

/* Renumbers a scenario's colony: its agents' rooms first, in their order. */
void		colony_put_agents_first(t_colony *colony, t_pool *pool,
				const t_maze *maze);

void		maze_draw_text(const t_maze *maze, const t_trail *trail,
				t_pool *pool, t_writer *out);
void		maze_draw_steps(const t_maze *maze, const t_trail *trail,
				t_writer *out);
void		maze_draw_png(const t_maze *maze, const t_trail *trail,
				t_pool *pool, t_writer *out);
void		maze_draw_walls(const t_maze *maze, t_pool *pool, t_writer *out);
void		maze_draw_svg(const t_maze *maze, const t_trail *trail,
				t_pool *pool, t_writer *out);

#endif
