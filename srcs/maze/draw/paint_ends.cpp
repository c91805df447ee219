/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   paint_ends.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "draw.h"

/* In a large maze a halo covers many cells, so that an end can be found. */
#define HALOS_A_SIDE 60

t_place	centre_of(const t_painter *painter, int32_t cell)
{
	const int64_t	middle = (painter->pitch + painter->wall) / 2;

	return (place_at(cell % painter->maze->width * painter->pitch + middle,
			cell / painter->maze->width * painter->pitch + middle));
}

/* With no route, the end is the first exit. */
static int32_t	end_cell(const t_painter *painter, int end)
{
	if (painter->line.count > 0)
		return (painter->line.cells[end * (painter->line.count - 1)]);
	if (end == 0)
		return (painter->maze->start);
	return (first_cell(painter->maze, CELL_EXIT));
}

/* A disc covers no wall, so that the picture reads back as the same maze. */
static int64_t	disc_radius(const t_painter *painter, int32_t cell)
{
	const t_centre_line	*line = &painter->line;
	const int64_t		radius = (painter->pitch - painter->wall) * 2 / 5;

	if (!line->clearance)
		return (radius);
	return (radius + painter->pitch * ft_min(line->clearance[cell] - 1,
			line->corridor / 2));
}

/* They lie under the walls, and are too pale to be read as marks. */
void	paint_halos(t_painter *painter)
{
	const int64_t	radius = ft_max(painter->width, painter->height)
		/ HALOS_A_SIDE;
	int				end;

	end = -1;
	while (painter->maze->start != NO_ROOM && ++end < 2)
		if (radius > 2 * disc_radius(painter, end_cell(painter, end)) + 2)
			paint_disc(painter, centre_of(painter, end_cell(painter, end)),
				radius, (t_ink)(INK_START_HALO + end));
}

/* A cell that is too small for a disc is filled. */
void	paint_ends(t_painter *painter)
{
	const int64_t	inside = painter->pitch - painter->wall;
	t_place			centre;
	int64_t			radius;
	int				end;

	end = -1;
	while (painter->maze->start != NO_ROOM && ++end < 2)
	{
		centre = centre_of(painter, end_cell(painter, end));
		radius = disc_radius(painter, end_cell(painter, end));
		if (radius >= 2)
			paint_disc(painter, centre, radius, (t_ink)(INK_START + end));
		else
			paint_box(painter, box_at(centre.x - inside / 2, centre.y
					- inside / 2, inside, inside), (t_ink)(INK_START + end));
	}
}
