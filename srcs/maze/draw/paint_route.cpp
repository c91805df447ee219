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

/* How many cells the line reaches to each side: half a corridor in all. */
static int64_t	reach_at(const t_centre_line *line, int32_t cell)
{
	if (!line->clearance)
		return (0);
	return (ft_min(line->clearance[cell] * 2 / 3, (line->corridor - 1) / 4));
}

/* A straight piece of the route, from one cell's middle to another's. */
static void	paint_line(t_painter *painter, int32_t from, int32_t to)
{
	const int64_t	inside = painter->pitch - painter->wall;
	const t_place	first = centre_of(painter, (int32_t)ft_min(from, to));
	const t_place	last = centre_of(painter, (int32_t)ft_max(from, to));
	int64_t			width;

	width = inside * (1 + 2 * ft_min(reach_at(&painter->line, from),
				reach_at(&painter->line, to)));
	if (inside > 4 && !painter->line.clearance)
		width = inside - (inside + 2) / 4 * 2;
	paint_box(painter, box_at(first.x - width / 2, first.y - width / 2,
			last.x - first.x + width, last.y - first.y + width), INK_ROUTE);
}

void	paint_route(t_painter *painter)
{
	const t_centre_line	*line = &painter->line;
	const int32_t		*cells = line->cells;
	size_t				first;
	size_t				last;

	first = 0;
	while (first + 1 < line->count)
	{
		last = first + 1;
		while (last + 1 < line->count && cells[last + 1] - cells[last]
			== cells[first + 1] - cells[first]
			&& reach_at(line, cells[last]) == reach_at(line, cells[first])
			&& reach_at(line, cells[last + 1]) == reach_at(line, cells[first]))
			last++;
		paint_line(painter, cells[first], cells[last]);
		first = last;
	}
	paint_ends(painter);
}
