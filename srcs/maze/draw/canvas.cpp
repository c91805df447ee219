/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   canvas.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "maze/picture.h"

t_box	box_at(int64_t left, int64_t top, int64_t width, int64_t height)
{
	t_box	box;

	box.left = left;
	box.top = top;
	box.right = left + width;
	box.bottom = top + height;
	return (box);
}

bool	box_holds(t_box box, int64_t x, int64_t y)
{
	return (x >= box.left && x < box.right && y >= box.top && y < box.bottom);
}

/* What lies outside the canvas is cut off. */
void	canvas_fill(const t_canvas *canvas, t_box box, int colour)
{
	const int64_t	left = ft_max(box.left, 0);
	const int64_t	width = ft_min(box.right, canvas->width) - left;
	int64_t			y;

	y = ft_max(box.top, 0);
	while (width > 0 && y < ft_min(box.bottom, canvas->height))
		ft_fill(canvas->pixels + canvas->width * y++ + left, colour, width);
}
