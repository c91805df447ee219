/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   paint_route.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "draw.h"

/* In a large maze a mark covers many cells, so that it can be found. */
#define MARKS_A_SIDE 110

static t_place	centre_of(const t_painter *painter, int32_t cell)
{
	const int64_t	middle = (painter->pitch + painter->wall) / 2;

	return (place_at(cell % painter->maze->width * painter->pitch + middle,
			cell / painter->maze->width * painter->pitch + middle));
}

/* A straight piece of the route, from one cell's middle to another's. */
static void	paint_line(t_painter *painter, int32_t from, int32_t to)
{
	const int64_t	inside = painter->pitch - painter->wall;
	const t_place	first = centre_of(painter, (int32_t)ft_min(from, to));
	const t_place	last = centre_of(painter, (int32_t)ft_max(from, to));
	int64_t			width;

	width = inside;
	if (inside > 4)
		width = inside - (inside + 2) / 4 * 2;
	paint_box(painter, box_at(first.x - width / 2, first.y - width / 2,
			last.x - first.x + width, last.y - first.y + width), INK_ROUTE);
}

static void	paint_mark(t_painter *painter, int32_t cell, t_ink ink)
{
	paint_disc(painter, centre_of(painter, cell),
		ft_max((painter->pitch - painter->wall) * 2 / 5, ft_max(painter->width,
				painter->height) / MARKS_A_SIDE), ink);
}

/* The route, and then its ends. With no route, the end is the first exit. */
void	paint_route(t_painter *painter)
{
	const int32_t	*cells = painter->trail->route.at;
	const size_t	count = painter->trail->route.count;
	size_t			first;
	size_t			last;

	first = 0;
	while (first + 1 < count)
	{
		last = first + 1;
		while (last + 1 < count && cells[last + 1] - cells[last]
			== cells[first + 1] - cells[first])
			last++;
		paint_line(painter, cells[first], cells[last]);
		first = last;
	}
	if (painter->maze->start == NO_ROOM)
		return ;
	paint_mark(painter, painter->maze->start, INK_START);
	if (count > 0)
		paint_mark(painter, cells[count - 1], INK_END);
	else
		paint_mark(painter, first_cell(painter->maze, CELL_EXIT), INK_END);
}
