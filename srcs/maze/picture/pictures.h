/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   pictures.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PICTURES_H
# define PICTURES_H

# include "../grid/grid.h"
# include "maze/picture.h"

/*
** From decoded pixels to cells: a pixel is a cell. A threshold says which are
** wall, the outline parts the maze from its margin, and marks or openings are
** the ends. Thresholds are tried in turn until one gives a whole maze.
*/

# define MARK_LIMIT 16

/* Bits that a cell has no use for until the maze is sealed. */
# define BIT_RIDGE 0x02
# define BIT_MAIN_WALL 0x02
# define BIT_GAP 0x04
# define BIT_SEEN 0x80

/*
** A connected component: bytes that are alike under `mask`, and touch at a
** side, or with a `reach` of 1 at a corner too. `runs` has the first byte of
** each run and the one after its last. `sum` adds up the pixels' places.
** The fill stops early at `most_runs`.
*/
typedef struct s_component
{
	t_pool	*pool;
	uint8_t	*bytes;
	int64_t	width;
	int64_t	height;
	int		mask;
	int		reach;
	int		value;
	int64_t	most_runs;
	int64_t	next;
	t_ints	runs;
	t_box	box;
	t_place	sum;
	int64_t	pixels;
	int64_t	holes;
}	t_component;

/* Components of one hue that lie close together, as a word's letters do. */
typedef struct s_mark
{
	t_box	box;
	t_place	sum;
	int64_t	pixels;
	int		hue;
}	t_mark;

/*
** With a `count` of two, the start is first. `spread` has a bit for each hue
** that reaches too far for a mark: that of a route, the walls or the floor.
*/
typedef struct s_mark_list
{
	t_mark	at[MARK_LIMIT + 1];
	int		count;
	int		spread;
}	t_mark_list;

/*
** How many of a sample of the pixels have each class, and some sums of them.
** Paint has a spread hue that is not the floor's. Pale is broad where it is
** more than the fringe of something dark.
*/
typedef struct s_histogram
{
	int64_t	classes[PIXEL_CLASSES];
	int64_t	hues[PIXEL_HUE + 1];
	int64_t	total;
	int64_t	dark;
	int64_t	dark_grey;
	int64_t	dark_paint;
	int64_t	pale;
	int64_t	broad_pale;
}	t_histogram;

/* In the order in which they are tried. */
typedef enum e_walls_rule
{
	WALLS_INK,
	WALLS_DARK,
	WALLS_GREY,
	WALLS_OTSU,
	WALLS_COLOURED,
	WALLS_WHITE,
	WALLS_LIGHT,
	WALLS_DIM,
	WALLS_RULES
}	t_walls_rule;

/* FRAME is a plain closed line round walls that enclose no maze themselves. */
typedef enum e_outline
{
	OUTLINE_NONE,
	OUTLINE_FRAME,
	OUTLINE_BOX,
	OUTLINE_HULL,
	OUTLINE_ONE_OF_MANY
}	t_outline;

/* How much of a maze a threshold gives. Each includes those before it. */
typedef enum e_picture_score
{
	SCORE_NOTHING,
	SCORE_OUTLINE,
	SCORE_ENDS,
	SCORE_ROUTE
}	t_picture_score;

/* A picture, and the latest attempt to read it as a maze. */
typedef struct s_attempt
{
	const t_maze_request	*request;
	t_pool					*pool;
	t_maze					*maze;
	t_picture				picture;
	t_histogram				histogram;
	t_mark_list				marks;
	t_walls_rule			rule;
	bool					has_ridges;
	t_outline				outline;
	int64_t					openings;
	int						marks_used;
	int32_t					ends[2];
}	t_attempt;

/*
** The convex hull of the main walls: row y has the cells from `sides[0][y]` to
** just before `-sides[1][y]`, so that one routine makes both sides convex.
** `rival_runs` is the most in a large wall that lies apart from them.
*/
typedef struct s_hull
{
	t_pool	*pool;
	t_maze	*maze;
	int32_t	*sides[2];
	t_box	box;
	int64_t	wall_runs;
	int64_t	wall_pixels;
	int64_t	rival_runs;
	int64_t	area;
	bool	has_frame;
}	t_hull;

bool			read_picture(const t_reading *reading);

void			component_open(t_component *component, t_pool *pool,
					const t_maze *maze, int mask);
void			component_grow(t_component *component, int64_t seed);
bool			component_next(t_component *component, int background);
void			component_close(t_component *component);
void			component_set(const t_component *component, int bit);
void			clear_bits(uint8_t *bytes, int64_t count, int bits);
t_box			box_union(t_box one, t_box other);
bool			box_is_near(t_box one, t_box other, int64_t distance);
int64_t			box_side(t_box box);

void			histogram_take(t_histogram *histogram, const t_picture *picture,
					int spread);
int				otsu_level(const t_histogram *histogram, int first, int end);
int				pale_ink_level(const t_histogram *histogram);
bool			is_mostly_dark(const t_histogram *histogram);
bool			threshold_apply(t_attempt *attempt);
void			ridges_add(t_attempt *attempt, int flip, int contrast);

void			marks_find(t_attempt *attempt);
void			marks_choose(t_mark_list *marks);
void			marks_clear_floor(t_attempt *attempt);
void			marks_place(t_attempt *attempt);

bool			rectangle_find(const t_maze *maze, t_pool *pool, t_box *box);
bool			has_margin(const t_maze *maze, t_box box);
void			fill_nicks(t_maze *maze, t_box box);
void			rectangle_take(t_maze *maze, t_box box);
bool			is_frame(const t_component *wall, t_box core);
bool			is_scan_edge(const t_component *wall, t_box core);
bool			may_be_frame(const t_maze *maze, t_pool *pool, t_box box);
void			hull_open(t_hull *hull, t_maze *maze, t_pool *pool);
void			main_walls_find(t_hull *hull);
void			hull_close(t_hull *hull);
void			gaps_find(const t_hull *hull, int64_t depth);
t_outline		hull_outline(t_maze *maze, t_pool *pool, bool needs_frame);
t_outline		outline_find(t_attempt *attempt);

int64_t			openings_count(t_maze *maze, t_pool *pool, int32_t *cells);
t_picture_score	attempt_score(t_attempt *attempt);
void			attempt_explain(const t_attempt *attempt);
void			attempt_doubt(const t_attempt *attempt, t_picture_score score,
					t_picture_score first_score);

#endif
