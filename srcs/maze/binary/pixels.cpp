/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   pixels.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pixels.h"

/* By how much a strong colour's channels differ. */
#define STRONG_CHROMA 96

/* The greatest luminance. */
#define WHITE 255000

t_colour	colour_of(int red, int green, int blue, int alpha)
{
	t_colour	colour;

	colour.red = red;
	colour.green = green;
	colour.blue = blue;
	colour.alpha = alpha;
	return (colour);
}

static int	hue_of(int red, int green, int blue)
{
	const int64_t	most = ft_max(red, ft_max(green, blue));
	const int64_t	middle = (most + ft_min(red, ft_min(green, blue))) / 2;

	if (most - middle < STRONG_CHROMA / 2)
		return (0);
	return ((red > middle) * PIXEL_RED | (green > middle) * PIXEL_GREEN
		| (blue > middle) * PIXEL_BLUE);
}

/* Luminance weighs the channels as the eye does, by ITU-R BT.601. */
char	class_of(t_colour colour)
{
	const int	red = 255 - (255 - colour.red) * colour.alpha / 255;
	const int	green = 255 - (255 - colour.green) * colour.alpha / 255;
	const int	blue = 255 - (255 - colour.blue) * colour.alpha / 255;
	const int	luminance = 299 * red + 587 * green + 114 * blue;
	const int	level = (WHITE - luminance) * PIXEL_LEVELS / (WHITE + 1);

	if (level == 0 && colour.alpha >= 128)
		return ((char)(PIXEL_LEVEL | hue_of(red, green, blue)));
	return ((char)(level * PIXEL_LEVEL | hue_of(red, green, blue)));
}

bool	picture_fits(const t_picture *picture, t_io *io, const char *format)
{
	if (picture->width < PICTURE_SIDE_LIMIT
		&& picture->height < PICTURE_SIDE_LIMIT
		&& picture->width * picture->height <= PICTURE_PIXEL_LIMIT)
		return (true);
	return (ft_refuse(io,
			"a %s of %l x %l passes the limit of %d pixels, or of %d a side",
			format, picture->width, picture->height, PICTURE_PIXEL_LIMIT,
			PICTURE_SIDE_LIMIT - 1));
}

/*
** Once a good part has come, room is made for all, and a row to spare: that
** saves copying the pixels as they grow.
*/
char	*picture_row(t_picture *picture, t_pool *pool, int64_t y)
{
	const size_t	needed = (size_t)((y + 1) * picture->width);
	const size_t	whole = (size_t)((picture->height + 1) * picture->width);
	t_bytes			*classes;

	classes = &picture->classes;
	if (needed > whole / 32 && classes->capacity < whole)
	{
		ft_bytes_extend(pool, classes, whole - classes->size);
		classes->size = needed;
	}
	if (classes->size < needed)
		ft_bytes_extend(pool, classes, needed - classes->size);
	return (classes->data + y * picture->width);
}
