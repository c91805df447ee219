/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   threshold.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* Which pixels are wall, by each rule. For light walls, levels are flipped. */

#define MID_GREY 8

/* The first level that is wall; 0 where the rule would only repeat another. */
static int	wall_level(const t_attempt *attempt)
{
	const t_histogram	*histogram = &attempt->histogram;
	const t_walls_rule	rule = attempt->rule;
	int					level;

	if (rule == WALLS_GREY)
		return (otsu_level(histogram, 0, MID_GREY));
	level = otsu_level(histogram, MID_GREY, PIXEL_LEVELS);
	if (rule == WALLS_DIM)
		return ((PIXEL_LEVELS - level) % PIXEL_LEVELS);
	if (rule == WALLS_OTSU)
		return (otsu_level(histogram, 0, PIXEL_LEVELS) * (level > 0));
	if ((rule == WALLS_COLOURED || rule == WALLS_LIGHT)
		&& !attempt->marks.spread)
		return (0);
	if (rule == WALLS_DARK && histogram->pale + histogram->dark_paint == 0)
		return (0);
	return (MID_GREY);
}

/* The commonest, unless it covers so much that it is the floor's. */
static int	wall_hue(const t_histogram *histogram)
{
	int	best;
	int	hue;

	best = 0;
	hue = 0;
	while (++hue <= PIXEL_HUE)
		if (5 * histogram->hues[hue] < 3 * histogram->total
			&& (best == 0 || histogram->hues[hue] > histogram->hues[best]))
			best = hue;
	return (best);
}

/* A colour is paint on the floor, unless there is far more of it than ink. */
static bool	is_wall(const t_attempt *attempt, int pixel, int level)
{
	const t_histogram	*histogram = &attempt->histogram;
	const t_walls_rule	rule = attempt->rule;
	const int			hue = pixel & PIXEL_HUE;

	if (rule == WALLS_COLOURED)
		return (hue == wall_hue(histogram));
	if (rule >= WALLS_WHITE)
		pixel ^= PIXEL_BLACK;
	if (pixel < level * PIXEL_LEVEL)
		return (false);
	return (hue == 0 || rule == WALLS_DARK || rule == WALLS_LIGHT
		|| (rule == WALLS_INK
			&& histogram->hues[hue] > 3 * histogram->dark_grey));
}

static void	make_cells(t_attempt *attempt, int level)
{
	const uint8_t	*pixels = (const uint8_t *)attempt->picture.classes.data;
	const size_t	size = attempt->picture.classes.size;
	uint8_t			cell_of[PIXEL_CLASSES];
	uint8_t			*cells;
	size_t			at;

	at = PIXEL_CLASSES;
	while (at-- > 0)
		cell_of[at] = !is_wall(attempt, (int)at, level);
	cells = maze_cells(attempt->maze);
	while (++at < size)
		cells[at] = cell_of[pixels[at]];
	attempt->has_ridges = false;
	if (attempt->rule == WALLS_INK && attempt->histogram.pale > 0)
		ridges_add(attempt, 0, 3 - (level < MID_GREY));
	else if (attempt->rule == WALLS_GREY || attempt->rule == WALLS_OTSU)
		ridges_add(attempt, 0, 2 + (level > MID_GREY));
	else if (attempt->rule == WALLS_WHITE || attempt->rule == WALLS_DIM)
		ridges_add(attempt, PIXEL_BLACK, 3);
}

/*
** Makes the cells afresh. False, with no change, if the rule adds nothing.
** Ridges alone would leave holes in walls that are pale throughout.
*/
bool	threshold_apply(t_attempt *attempt)
{
	const int	level = wall_level(attempt);
	const int	pale_level = pale_ink_level(&attempt->histogram);

	if (level == 0)
		return (false);
	make_cells(attempt, level);
	if (attempt->rule == WALLS_INK && attempt->has_ridges && pale_level > 0)
	{
		make_cells(attempt, pale_level);
		attempt->has_ridges = true;
	}
	marks_clear_floor(attempt);
	return (true);
}
