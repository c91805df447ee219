/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   png_read.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "png.h"

/* The inflater's supplier: the bytes of one IDAT chunk after another. */
static t_slice	next_pixel_data(void *source)
{
	t_png	*png;

	png = (t_png *)source;
	while (png_is_in(png, "IDAT") && png->left == 0 && png_end_chunk(png))
		png_begin_chunk(png);
	if (!png_is_in(png, "IDAT"))
		return (ft_string(""));
	return (png_take(png, 1, SIZE_MAX));
}

bool	png_read(t_picture *picture, t_io *io)
{
	t_png	*png;

	ft_zero(picture, sizeof(*picture));
	png = (t_png *)ft_alloc_zero(&io->pool, 1, sizeof(*png));
	png->io = io;
	png->picture = picture;
	ft_fill(png->key, -1, sizeof(png->key));
	crc_open(&png->crc);
	if (!png_read_head(png))
		return (false);
	png_prepare_classes(png);
	png->inflater = inflate_open(&io->pool, next_pixel_data, png);
	if (!png_read_rows(png))
		return (false);
	while (png_end_chunk(png) && !png_is_in(png, "IEND"))
	{
		if (!png_begin_chunk(png))
			return (false);
	}
	return (io->error.size == 0);
}
