/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   png_pixels.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "png.h"

/* Samples of up to 8 bits, the first in the highest. */
void	png_prepare_classes(t_png *png)
{
	const int	white = (1 << png->depth) - 1;
	char		*pixel;
	int			sample;
	int			at;

	at = 0;
	while (png->channels == 1 && png->depth <= 8 && at < 256 * 8)
	{
		pixel = png->classes[at / 8] + at % 8;
		sample = (at / 8 << at % 8 * png->depth % 8 & 0xff) >> (8 - png->depth);
		*pixel = NO_CLASS;
		if (png->colour_type == PNG_GREY)
			*pixel = class_of(colour_of(sample * 255 / white,
						sample * 255 / white, sample * 255 / white,
						255 * (sample != png->key[0])));
		else if (sample < png->palette_size)
			*pixel = class_of(png->palette[sample]);
		at++;
	}
}

/* A pixel of whole bytes. Of a 16-bit sample, the first byte is enough. */
static char	classify_pixel(const t_png *png, const uint8_t *pixel)
{
	const ptrdiff_t	size = png->depth / 8;
	const ptrdiff_t	step = size * (png->channels >= 3);
	int				alpha;
	int				channel;

	alpha = 0;
	channel = png->channels;
	if (png->channels % 2 == 0)
		alpha = pixel[(channel - 1) * size];
	while (png->channels % 2 == 1 && channel-- > 0)
	{
		if ((int)big_endian((const char *)pixel + channel * size, (int)size)
			!= png->key[channel])
			alpha = 255;
	}
	return (class_of(colour_of(pixel[0], pixel[step], pixel[2 * step], alpha)));
}

/* Fills `row_classes` for so many pixels. */
static void	classify_row(const t_png *png, int64_t pixels)
{
	const int64_t	in_byte = 8 / png->depth;
	const uint8_t	*byte = png->row;
	char			*pixel;
	char			*end;

	pixel = png->row_classes;
	end = pixel + pixels;
	if (png->channels == 1 && png->depth <= 8)
	{
		while (pixel < end)
		{
			__builtin_memcpy(pixel, png->classes[*byte++], 8);
			pixel += in_byte;
		}
	}
	while (pixel < end)
	{
		*pixel++ = classify_pixel(png, byte);
		byte += png->channels * png->depth / 8;
	}
}

bool	png_store_row(t_png *png, const t_pass *pass, int64_t y)
{
	int64_t	pixels;
	char	*classes;

	pixels = (png->picture->width - pass->x + pass->across - 1) / pass->across;
	classify_row(png, pixels);
	if (ft_find(ft_slice(png->row_classes, pixels), NO_CLASS) < (size_t)pixels)
		return (ft_refuse(png->io,
				"row %l of the PNG has a colour that its palette lacks",
				y + 1));
	classes = picture_row(png->picture, &png->io->pool, y) + pass->x;
	if (pass->across == 1)
		ft_copy(classes, png->row_classes, pixels);
	while (pass->across > 1 && pixels-- > 0)
		classes[pixels * pass->across] = png->row_classes[pixels];
	return (true);
}
