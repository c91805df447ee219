/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   draw_picture.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "draw.h"

/*
** A small maze is scaled up to about so many pixels, and so many a cell at
** most.
*/
#define WANTED_SIDE 900
#define LARGEST_PITCH 32

static void	painter_open(t_painter *painter, const t_maze *maze,
	const t_trail *trail, t_pool *pool)
{
	const int64_t	fitting = WANTED_SIDE / ft_max(maze->width, maze->height);

	ft_zero(painter, sizeof(*painter));
	painter->maze = maze;
	painter->trail = trail;
	centre_line_find(&painter->line, maze, trail, pool);
	painter->pitch = ft_max(1 + maze->has_thin_walls, ft_min(fitting,
				LARGEST_PITCH));
	if (maze->has_thin_walls)
		painter->wall = ft_max(1, painter->pitch / 8);
	painter->width = maze->width * painter->pitch + painter->wall;
	painter->height = maze->height * painter->pitch + painter->wall;
}

void	maze_draw_png(const t_maze *maze, const t_trail *trail, t_pool *pool,
	t_writer *out)
{
	t_painter	painter;
	t_canvas	canvas;

	painter_open(&painter, maze, trail, pool);
	canvas.width = painter.width;
	canvas.height = painter.height;
	canvas.pixels = (uint8_t *)ft_alloc_zero(pool, canvas.width, canvas.height);
	canvas.palette = ink_colours();
	painter.canvas = &canvas;
	paint_halos(&painter);
	paint_cells(&painter);
	paint_route(&painter);
	png_write(&canvas, pool, out);
}

/* The maze as it was read: a PNG with an empty trail. */
void	maze_draw_walls(const t_maze *maze, t_pool *pool, t_writer *out)
{
	t_trail	trail;

	ft_zero(&trail, sizeof(trail));
	trail.marks = (uint8_t *)ft_alloc_zero(pool, maze->width, maze->height);
	maze_draw_png(maze, &trail, pool, out);
}

void	maze_draw_svg(const t_maze *maze, const t_trail *trail, t_pool *pool,
	t_writer *out)
{
	t_painter	painter;

	painter_open(&painter, maze, trail, pool);
	painter.svg = out;
	ft_print(out, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%l\" "
		"height=\"%l\" viewBox=\"0 0 %l %l\">\n<path fill=\"#ffffff\" d=\"",
		painter.width, painter.height, painter.width, painter.height);
	paint_box(&painter, box_at(0, 0, painter.width, painter.height), INK_PAPER);
	paint_halos(&painter);
	paint_cells(&painter);
	paint_route(&painter);
	ft_print(out, "\"/>\n</svg>\n");
}
