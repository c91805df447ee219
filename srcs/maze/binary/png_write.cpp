/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   png_write.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "png.h"

static void	put_big_endian(t_writer *out, uint32_t value, int size)
{
	while (size-- > 0)
		ft_put_char(out, (char)(value >> 8 * size));
}

/* Writes the body as a chunk, and empties it for the next one. */
static void	put_chunk(t_writer *out, const char *type, t_writer *body)
{
	t_crc	crc;

	crc_open(&crc);
	crc_add(&crc, ft_string(type));
	crc_add(&crc, ft_written(body));
	put_big_endian(out, (uint32_t)body->size, 4);
	ft_print(out, "%s%v", type, ft_written(body));
	put_big_endian(out, crc_finish(&crc), 4);
	body->size = 0;
}

/* Each row is a 0, for no filter, and then two pixels a byte. */
static t_slice	pack_rows(const t_canvas *canvas, t_pool *pool, size_t stride)
{
	const uint8_t	*pixels = canvas->pixels;
	const int64_t	width = canvas->width;
	uint8_t			*packed;
	uint8_t			*row;
	int64_t			x;

	packed = (uint8_t *)ft_alloc(pool, canvas->height, stride);
	row = packed;
	while (row < packed + canvas->height * stride)
	{
		row[0] = 0;
		x = -1;
		while (++x < width / 2)
			row[1 + x] = (uint8_t)(pixels[2 * x] << 4 | pixels[2 * x + 1]);
		if (width % 2 == 1)
			row[1 + x] = (uint8_t)(pixels[2 * x] << 4);
		pixels += width;
		row += stride;
	}
	return (ft_slice((const char *)packed, canvas->height * stride));
}

/* With a palette, at four bits a pixel. */
void	png_write(t_canvas *canvas, t_pool *pool, t_writer *out)
{
	const size_t	stride = 1 + (canvas->width + 1) / 2;
	const t_slice	rows = pack_rows(canvas, pool, stride);
	t_writer		body;
	int				colour;

	ft_free(pool, canvas->pixels);
	ft_writer_open(&body, pool, FT_KEEP);
	ft_put(out, ft_string(PNG_SIGNATURE));
	put_big_endian(&body, (uint32_t)canvas->width, 4);
	put_big_endian(&body, (uint32_t)canvas->height, 4);
	ft_print(&body, "%c%c%c%c%c", 4, PNG_PALETTE, 0, 0, 0);
	put_chunk(out, "IHDR", &body);
	colour = 0;
	while (colour < PALETTE_SIZE)
		put_big_endian(&body, canvas->palette[colour++], 3);
	put_chunk(out, "PLTE", &body);
	deflate(&body, pool, rows, stride);
	put_chunk(out, "IDAT", &body);
	put_chunk(out, "IEND", &body);
}
