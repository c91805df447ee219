/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   draw.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef DRAW_H
# define DRAW_H

# include "../grid/grid.h"
# include "maze/picture.h"

/*
** A picture of a maze is boxes of ink, which go to a PNG's canvas or into an
** SVG.
*/

typedef enum e_ink
{
	INK_PAPER,
	INK_WALL,
	INK_GIVEN_UP,
	INK_ROUTE,
	INK_START,
	INK_END,
	INK_START_HALO,
	INK_END_HALO
}	t_ink;

/*
** The route as it is drawn. In a picture whose corridors are `corridor` cells
** wide, it runs along their middle, and `clearance` is each cell's distance
** from a wall; elsewhere that is NULL.
*/
typedef struct s_centre_line
{
	const t_maze	*maze;
	t_pool			*pool;
	const int32_t	*cells;
	size_t			count;
	int64_t			corridor;
	uint8_t			*clearance;
}	t_centre_line;

/*
** In pixels, a cell is `pitch` from the next, of which `wall` is a thin wall.
** One of `canvas` and `svg` is set. `ink` is that of the SVG's open path.
*/
typedef struct s_painter
{
	const t_maze	*maze;
	const t_trail	*trail;
	t_centre_line	line;
	int64_t			pitch;
	int64_t			wall;
	int64_t			width;
	int64_t			height;
	t_canvas		*canvas;
	t_writer		*svg;
	t_ink			ink;
}	t_painter;

const uint32_t	*ink_colours(void);
void			paint_box(t_painter *painter, t_box box, t_ink ink);
void			paint_disc(t_painter *painter, t_place centre, int64_t radius,
					t_ink ink);

void			clearance_find(t_centre_line *line);
void			centre_line_find(t_centre_line *line, const t_maze *maze,
					const t_trail *trail, t_pool *pool);

t_place			centre_of(const t_painter *painter, int32_t cell);
void			paint_ends(t_painter *painter);
void			paint_halos(t_painter *painter);
void			paint_cells(t_painter *painter);
void			paint_route(t_painter *painter);

char			cell_symbol(const t_maze *maze, const t_trail *trail,
					int64_t cell);
void			draw_thin_walls(const t_maze *maze, const t_trail *trail,
					t_pool *pool, t_writer *out);

#endif
