/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   histogram.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* A large picture is sampled, at about so many pixels. */
#define SAMPLE_SIZE 131072

/* Pale is a grey from this level to mid-grey. */
#define PALE_LEVEL 4

static bool	is_pale(int pixel)
{
	return (!(pixel & (PIXEL_HUE | PIXEL_DARK))
		&& pixel >= PALE_LEVEL * PIXEL_LEVEL);
}

static void	add_sample(t_histogram *histogram, const t_picture *picture,
	int64_t at)
{
	const uint8_t	*pixels = (const uint8_t *)picture->classes.data;
	const int64_t	last = (int64_t)picture->classes.size - 1;

	histogram->total++;
	histogram->classes[pixels[at]]++;
	histogram->hues[pixels[at] & PIXEL_HUE]++;
	if (!is_pale(pixels[at]))
		return ;
	histogram->pale++;
	histogram->broad_pale += !(PIXEL_DARK & (pixels[ft_max(at - 1, 0)]
				| pixels[ft_min(at + 1, last)]
				| pixels[ft_max(at - picture->width, 0)]
				| pixels[ft_min(at + picture->width, last)]));
}

static void	add_dark(t_histogram *histogram, int pixel, int spread)
{
	const int64_t	count = histogram->classes[pixel];
	const int		hue = pixel & PIXEL_HUE;

	histogram->dark += count;
	if (hue == 0)
		histogram->dark_grey += count;
	else if (spread >> hue & 1 && 2 * histogram->hues[hue] < histogram->total)
		histogram->dark_paint += count;
}

/* The stride shares no factor with the width, so it meets every column. */
void	histogram_take(t_histogram *histogram, const t_picture *picture,
	int spread)
{
	int64_t	stride;
	size_t	at;

	stride = 1 + picture->classes.size / SAMPLE_SIZE;
	while (ft_gcd(stride, 30 * picture->width) > 1)
		stride++;
	at = 0;
	while (at < picture->classes.size)
	{
		add_sample(histogram, picture, (int64_t)at);
		at += stride;
	}
	at = PIXEL_DARK;
	while (at < PIXEL_CLASSES)
		add_dark(histogram, (int)at++, spread);
}

/* Walls seldom cover more than their corridors. */
bool	is_mostly_dark(const t_histogram *histogram)
{
	return (5 * histogram->dark >= 3 * histogram->total);
}
