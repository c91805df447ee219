/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   png_rows.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "png.h"

/* The most bytes that a pixel has. */
#define PIXEL_SIZE 8

/* A whole picture, and then the seven passes of an interlaced one, Adam7. */
static const t_pass	g_passes[] = {{0, 0, 1, 1}, {0, 0, 8, 8}, {4, 0, 8, 8},
{0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};

static size_t	row_size(const t_png *png, const t_pass *pass)
{
	const int64_t	pixels = (png->picture->width - pass->x + pass->across - 1)
		/ pass->across;

	return ((size_t)(pixels * png->channels * png->depth + 7) / 8);
}

/* A wrong CRC is the likelier cause, so the chunk is read to its end first. */
static bool	refuse_data(t_png *png, const char *fault)
{
	if (png->inflater->fault)
		fault = png->inflater->fault;
	if (png_is_in(png, "IDAT"))
		png_end_chunk(png);
	return (ft_refuse(png->io, "the PNG's pixel data is damaged: %s", fault));
}

static bool	read_pass(t_png *png, const t_pass *pass)
{
	const size_t	size = row_size(png, pass);
	uint8_t			*spare;
	uint8_t			filter;
	int64_t			y;

	ft_zero(png->above, size);
	y = pass->y;
	while (size > 0 && y < png->picture->height)
	{
		if (inflate_read(png->inflater, &filter, 1) < 1
			|| inflate_read(png->inflater, png->row, size) < size)
			return (refuse_data(png, "it has fewer rows than the header says"));
		if (!png_unfilter(png, filter, size))
			return (refuse_data(png, "a row has an unknown filter"));
		if (!png_store_row(png, pass, y))
			return (false);
		spare = png->above;
		png->above = png->row;
		png->row = spare;
		y += pass->down;
	}
	return (true);
}

/* One byte more is asked for, so data that goes on is refused as it comes. */
bool	png_read_rows(t_png *png)
{
	const size_t	size = PIXEL_SIZE + row_size(png, g_passes);
	int				pass;

	png->row = (uint8_t *)ft_alloc_zero(&png->io->pool, size, 1) + PIXEL_SIZE;
	png->above = (uint8_t *)ft_alloc_zero(&png->io->pool, size, 1) + PIXEL_SIZE;
	png->row_classes = (char *)ft_alloc(&png->io->pool,
			png->picture->width + 16, 1);
	pass = png->is_interlaced;
	while (pass <= 7 * png->is_interlaced)
	{
		if (!read_pass(png, g_passes + pass++))
			return (false);
	}
	if (inflate_read(png->inflater, png->row, 1) > 0 || png->inflater->fault)
		return (refuse_data(png, "it has more than the header promises"));
	return (true);
}
