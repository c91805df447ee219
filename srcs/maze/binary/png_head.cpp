/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   png_head.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "png.h"

#define HEADER_SIZE 13

/*
** By colour type: how many samples a pixel has, and the depths allowed, as
** bits.
*/
static const int	g_channels[] = {1, 0, 3, 1, 2, 0, 4};
static const int	g_depths[] = {0x1f, 0, 0x18, 0x0f, 0x18, 0, 0x18};

static bool	read_header(t_png *png)
{
	const t_slice	taken = png_take(png, HEADER_SIZE, HEADER_SIZE);
	char			header[HEADER_SIZE];

	ft_copy(header, taken.data, taken.size);
	if (taken.size < HEADER_SIZE || !png_end_chunk(png))
		return (false);
	png->picture->width = big_endian(header, 4);
	png->picture->height = big_endian(header + 4, 4);
	png->depth = (uint8_t)header[8];
	png->colour_type = (uint8_t)header[9];
	png->is_interlaced = header[12];
	if (png->colour_type > PNG_RGB_ALPHA || __builtin_popcount(png->depth) != 1
		|| !(g_depths[png->colour_type] & png->depth))
		return (ft_refuse(png->io, "no PNG has colour type %d with %d bits",
				png->colour_type, png->depth));
	if (header[10] || header[11] || header[12] & ~1)
		return (ft_refuse(png->io, "the PNG's header names an unknown method"));
	if (png->picture->width == 0 || png->picture->height == 0)
		return (ft_refuse(png->io, "the PNG's header gives it no pixels"));
	png->channels = g_channels[png->colour_type];
	return (picture_fits(png->picture, png->io, "PNG"));
}

static void	read_palette(t_png *png)
{
	const uint8_t	*rgb;

	if (png->left % 3 != 0 || png->left > 3 * 256)
		ft_refuse(png->io, "the PNG's palette is not up to 256 whole colours");
	png->palette_size = 0;
	while (png->left > 0)
	{
		rgb = (const uint8_t *)png_take(png, 3, 3).data;
		if (png->io->error.size > 0)
			return ;
		png->palette[png->palette_size++] = colour_of(rgb[0], rgb[1], rgb[2],
				255);
	}
}

/* An alpha for the first colours of a palette, or one transparent colour. */
static void	read_transparency(t_png *png)
{
	t_slice	bytes;
	int		at;

	at = 0;
	while (png->colour_type == PNG_PALETTE && png->left > 0
		&& at < png->palette_size)
	{
		bytes = png_take(png, 1, 1);
		png->palette[at++].alpha = (int)big_endian(bytes.data, (int)bytes.size);
	}
	while ((png->colour_type == PNG_GREY || png->colour_type == PNG_RGB)
		&& at < png->channels)
	{
		bytes = png_take(png, 2, 2);
		png->key[at++] = (int)big_endian(bytes.data, (int)bytes.size);
	}
}

/* A chunk whose type begins in lower case may be ignored. */
static bool	read_early_chunk(t_png *png)
{
	if (png_is_in(png, "PLTE"))
		read_palette(png);
	else if (png_is_in(png, "tRNS"))
		read_transparency(png);
	else if (png->type[0] < 'a' && png_end_chunk(png))
		return (ft_refuse(png->io, "the PNG has a chunk %s before any pixels",
				png->type));
	return (png_end_chunk(png));
}

/* Reads on to the beginning of the first IDAT chunk. */
bool	png_read_head(t_png *png)
{
	if (!ft_starts(ft_peek(&png->io->in, 8), PNG_SIGNATURE))
		return (ft_refuse(png->io, "the PNG's first eight bytes are damaged, "
				"as when a file is copied as text"));
	ft_skip(&png->io->in, 8, 0);
	if (!png_begin_chunk(png) || !png_is_in(png, "IHDR"))
		return (ft_refuse(png->io,
				"the PNG does not begin with its header, IHDR"));
	if (!read_header(png))
		return (false);
	while (png_begin_chunk(png) && !png_is_in(png, "IDAT"))
	{
		if (!read_early_chunk(png))
			return (false);
	}
	if (png->colour_type == PNG_PALETTE && png->palette_size == 0)
		ft_refuse(png->io, "the PNG lacks its palette");
	return (png->io->error.size == 0);
}
