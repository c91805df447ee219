/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ridges.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/*
** Anti-aliasing spreads a thin line over two pixels, which may both miss the
** threshold. Such a line is a ridge: darker than what lies on either side.
*/

/* A ridge that no wall touches counts so many times, and a wall's tip once. */
#define LONE_WEIGHT 16

static bool	is_ridge(const uint8_t *pixel, int64_t width, int flip,
	int contrast)
{
	const int64_t	steps[4] = {1, width, width - 1, width + 1};
	const int		own = *pixel ^ flip;
	int64_t			step;
	int				at;

	at = 0;
	while (at < 4)
	{
		step = steps[at++];
		if (own - ((pixel[-2 * step] ^ flip) & PIXEL_BLACK) >= contrast
			&& own - ((pixel[2 * step] ^ flip) & PIXEL_BLACK) >= contrast
			&& own >= ((pixel[-step] ^ flip) & PIXEL_BLACK)
			&& own >= ((pixel[step] ^ flip) & PIXEL_BLACK))
			return (true);
	}
	return (false);
}

/* Sets BIT_RIDGE; returns by how much the ridges outweigh the walls. */
static int64_t	find_ridges(const t_attempt *attempt, int flip, int contrast)
{
	const uint8_t	*pixels = (const uint8_t *)attempt->picture.classes.data;
	const int64_t	width = attempt->maze->width;
	uint8_t			*cells;
	int64_t			weight;
	int64_t			at;

	cells = maze_cells(attempt->maze);
	weight = 0;
	at = 2 * width + 1;
	while (++at < (int64_t)attempt->maze->cells.size - 2 * width - 2)
	{
		weight -= !cells[at];
		if (!cells[at] || (pixels[at] ^ flip) <= contrast
			|| pixels[at] & PIXEL_HUE
			|| !is_ridge(pixels + at, width, flip, contrast))
			continue ;
		cells[at] |= BIT_RIDGE;
		weight += LONE_WEIGHT;
		if (cells[at - 1] && cells[at + 1] && cells[at - width]
			&& cells[at + width])
			weight += (int64_t)LONE_WEIGHT * LONE_WEIGHT;
	}
	return (weight);
}

/* A few ridges are only the soft tips of solid walls, and stay floor. */
void	ridges_add(t_attempt *attempt, int flip, int contrast)
{
	const int64_t	size = (int64_t)attempt->maze->cells.size;
	uint8_t			*cells;
	int64_t			at;

	attempt->has_ridges = find_ridges(attempt, flip,
			contrast * PIXEL_LEVEL) > 0;
	cells = maze_cells(attempt->maze);
	at = -1;
	while (++at < size)
		if (cells[at] & BIT_RIDGE)
			cells[at] = !attempt->has_ridges;
}
