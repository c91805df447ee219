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

#include "draw.h"

/* In the order of t_ink. */
const uint32_t	*ink_colours(void)
{
	static const uint32_t	colours[PALETTE_SIZE] = {0xffffff, 0x1f2430,
		0xffdcb0, 0x3d97ff, 0x14a44d, 0xe02f2f, 0x9ff0b4, 0xffb4b4};

	return (colours);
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

/* What lies outside the canvas is cut off. */
static void	canvas_fill(const t_canvas *canvas, t_box box, int colour)
{
	const int64_t	left = ft_max(box.left, 0);
	const int64_t	width = ft_min(box.right, canvas->width) - left;
	int64_t			y;

	y = ft_max(box.top, 0);
	while (width > 0 && y < ft_min(box.bottom, canvas->height))
		ft_fill(canvas->pixels + canvas->width * y++ + left, colour, width);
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
