/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   painter.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "painter.h"

/*
** A small maze is scaled up to about so many pixels, and so many a cell at
** most.
*/
#define WANTED_SIDE 900
#define LARGEST_PITCH 32

/* In the order of t_ink. */
const uint32_t	*ink_colours(void)
{
	static const uint32_t	colours[PALETTE_SIZE] = {0xffffff, 0x1f2430,
		0xffdcb0, 0x3d97ff, 0x14a44d, 0xe02f2f};

	return (colours);
}

void	painter_open(t_painter *painter, const t_maze *maze,
	const t_trail *trail)
{
	const int64_t	fitting = WANTED_SIDE / ft_max(maze->width, maze->height);

	ft_zero(painter, sizeof(*painter));
	painter->maze = maze;
	painter->trail = trail;
	painter->pitch = ft_max(1 + maze->has_thin_walls, ft_min(fitting,
				LARGEST_PITCH));
	if (maze->has_thin_walls)
		painter->wall = ft_max(1, painter->pitch / 8);
	painter->width = maze->width * painter->pitch + painter->wall;
	painter->height = maze->height * painter->pitch + painter->wall;
}

/* Ends the SVG's open path, and begins one of this ink. */
static void	change_ink(t_painter *painter, t_ink ink)
{
	int	shift;

	ft_print(painter->svg, "\"/>\n<path fill=\"#");
	shift = 24;
	while (shift > 0)
	{
		shift -= 4;
		ft_put_char(painter->svg, "0123456789abcdef"[ink_colours()[ink] >> shift
			& 0xf]);
	}
	ft_print(painter->svg, "\" d=\"");
	painter->ink = ink;
}

void	paint_box(t_painter *painter, t_box box, t_ink ink)
{
	if (painter->canvas)
	{
		canvas_fill(painter->canvas, box, ink);
		return ;
	}
	if (ink != painter->ink)
		change_ink(painter, ink);
	ft_print(painter->svg, "M%l %lH%lV%lH%lz\n", box.left, box.top, box.right,
		box.bottom, box.left);
}

/* On a canvas, a row of pixels at a time. */
void	paint_disc(t_painter *painter, t_place centre, int64_t radius,
	t_ink ink)
{
	int64_t	half;
	int64_t	y;

	if (painter->svg)
	{
		change_ink(painter, ink);
		ft_print(painter->svg, "M%l %la1 1 0 0 0 %l 0a1 1 0 0 0 %l 0z",
			centre.x - radius, centre.y, 2 * radius, -2 * radius);
		return ;
	}
	half = 0;
	y = radius;
	while (y-- > 0)
	{
		while (half * half + half + y * y + y < radius * radius)
			half++;
		paint_box(painter, box_at(centre.x - half, centre.y + y, 2 * half, 1),
			ink);
		paint_box(painter, box_at(centre.x - half, centre.y - y - 1, 2 * half,
				1), ink);
	}
}
