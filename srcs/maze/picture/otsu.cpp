/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   otsu.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:51:32 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:51:32 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* The count of the greys in those levels, as x, and their levels' sum, as y. */
static t_place	moments(const t_histogram *histogram, int64_t first,
	int64_t end)
{
	t_place	sums;

	sums = place_at(0, 0);
	while (first < end)
	{
		sums.x += histogram->classes[first * PIXEL_LEVEL];
		sums.y += histogram->classes[first * PIXEL_LEVEL] * first;
		first++;
	}
	return (sums);
}

/*
** Otsu's threshold among those levels: the first of the darker class, or 0
** where all are alike. The means are in sixteenths of a level.
*/
int	otsu_level(const t_histogram *histogram, int first, int end)
{
	t_place	light;
	t_place	dark;
	t_place	best;
	int64_t	apart;
	int		level;

	best = place_at(0, 0);
	level = first;
	while (++level < end)
	{
		light = moments(histogram, first, level);
		dark = moments(histogram, level, end);
		if (light.x == 0 || dark.x == 0)
			continue ;
		apart = 16 * dark.y / dark.x - 16 * light.y / light.x;
		if (light.x * dark.x * apart * apart > best.y)
			best = place_at(level, light.x * dark.x * apart * apart);
	}
	return ((int)best.x);
}

/*
** The threshold for light greys that outnumber the dark pixels, but are too few
** to be the paper; 0 if there are none such.
*/
int	pale_ink_level(const t_histogram *histogram)
{
	const int		level = otsu_level(histogram, 0, PIXEL_LEVELS / 2);
	const int64_t	ink = moments(histogram, level, PIXEL_LEVELS / 2).x;

	if (ink > histogram->dark && 3 * ink < histogram->total)
		return (level);
	return (0);
}
