/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   png_chunks.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "png.h"

uint32_t	big_endian(const char *bytes, int size)
{
	uint32_t	value;

	value = 0;
	while (size-- > 0)
		value = value << 8 | (uint8_t)bytes++[0];
	return (value);
}

/* False once anything has been refused. */
bool	png_is_in(const t_png *png, const char *type)
{
	return (png->io->error.size == 0 && ft_is(ft_string(png->type), type));
}

/* The chunk's next bytes; none, with the refusal, if there are too few. */
t_slice	png_take(t_png *png, size_t least, size_t most)
{
	t_slice	bytes;

	bytes = ft_take(ft_peek(&png->io->in, least), most);
	if (bytes.size < least)
		ft_refuse(png->io, "the PNG is cut short, in its %s chunk", png->type);
	else if (png->left < least)
		ft_refuse(png->io, "the PNG's %s chunk is too short", png->type);
	if (png->io->error.size > 0)
		return (ft_take(bytes, 0));
	bytes = ft_take(bytes, png->left);
	crc_add(&png->crc, bytes);
	ft_skip(&png->io->in, bytes.size, 0);
	png->left -= (uint32_t)bytes.size;
	return (bytes);
}

bool	png_begin_chunk(t_png *png)
{
	const t_slice	head = ft_peek(&png->io->in, 8);
	t_slice			type;

	if (head.size < 8)
		return (ft_refuse(png->io,
				"the PNG is cut short: it has no IEND chunk"));
	png->left = big_endian(head.data, 4);
	type = ft_slice(head.data + 4, 4);
	if (ft_span(type, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")
		< 4)
		return (ft_refuse(png->io,
				"the PNG is damaged at byte %l: %q is no type of chunk",
				png->io->in.taken + 4, type));
	ft_copy(png->type, type.data, 4);
	if (png->io->in.taken + png->left >= PNG_SIZE_LIMIT)
		return (ft_refuse(png->io,
				"the PNG's %s chunk reaches the limit of 1 GiB for a file",
				png->type));
	crc_add(&png->crc, type);
	ft_skip(&png->io->in, 8, 0);
	return (true);
}

/* Reads past what is left of the chunk, and checks its CRC. */
bool	png_end_chunk(t_png *png)
{
	t_slice	sent;

	while (png->left > 0 && png->io->error.size == 0)
		png_take(png, 1, SIZE_MAX);
	sent = ft_peek(&png->io->in, 4);
	if (sent.size < 4)
		return (ft_refuse(png->io, "the PNG is cut short, in its %s chunk",
				png->type));
	if (big_endian(sent.data, 4) != crc_finish(&png->crc))
		return (ft_refuse(png->io, "the PNG is damaged: the CRC of its %s "
				"chunk, at byte %l, is wrong", png->type, png->io->in.taken));
	ft_skip(&png->io->in, 4, 0);
	return (png->io->error.size == 0);
}
