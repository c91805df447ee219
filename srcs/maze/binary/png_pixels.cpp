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
void	png_prepare_tones(t_png *png)
{
	const int	white = (1 << png->depth) - 1;
	char		*tone;
	int			sample;
	int			at;

	at = 0;
	while (png->channels == 1 && png->depth <= 8 && at < 256 * 8)
	{
		tone = png->tones[at / 8] + at % 8;
		sample = (at / 8 << at % 8 * png->depth % 8 & 0xff) >> (8 - png->depth);
		*tone = NO_TONE;
		if (png->colour_type == PNG_GREY)
			*tone = tone_of(colour_of(sample * 255 / white,
						sample * 255 / white, sample * 255 / white,
						255 * (sample != png->key[0])));
		else if (sample < png->palette_size)
			*tone = tone_of(png->palette[sample]);
		at++;
	}
}

/* A pixel of whole bytes. Of a 16-bit sample, the first byte is enough. */
static char	pixel_tone(const t_png *png, const uint8_t *pixel)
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
	return (tone_of(colour_of(pixel[0], pixel[step], pixel[2 * step], alpha)));
}

/* Fills `row_tones` for so many pixels. */
static void	find_tones(const t_png *png, int64_t pixels)
{
	const int64_t	in_byte = 8 / png->depth;
	const uint8_t	*byte = png->row;
	char			*tone;
	char			*end;

	tone = png->row_tones;
	end = tone + pixels;
	if (png->channels == 1 && png->depth <= 8)
	{
		while (tone < end)
		{
			__builtin_memcpy(tone, png->tones[*byte++], 8);
			tone += in_byte;
		}
	}
	while (tone < end)
	{
		*tone++ = pixel_tone(png, byte);
		byte += png->channels * png->depth / 8;
	}
}

bool	png_store_row(t_png *png, const t_pass *pass, int64_t y)
{
	int64_t	pixels;
	char	*tones;

	pixels = (png->picture->width - pass->x + pass->across - 1) / pass->across;
	find_tones(png, pixels);
	if (ft_find(ft_slice(png->row_tones, pixels), NO_TONE) < (size_t)pixels)
		return (ft_refuse(png->io,
				"row %l of the PNG has a colour that its palette lacks",
				y + 1));
	tones = picture_row(png->picture, &png->io->pool, y) + pass->x;
	if (pass->across == 1)
		ft_copy(tones, png->row_tones, pixels);
	while (pass->across > 1 && pixels-- > 0)
		tones[pixels * pass->across] = png->row_tones[pixels];
	return (true);
}
