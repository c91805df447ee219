/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_decode.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

#define UTF16_CHUNK 4096

static uint32_t	unit_at(const t_reader *reader, const char *raw)
{
	const bool	big = reader->encoding == FT_UTF16_BIG;

	return ((unsigned char)raw[big] | (uint32_t)(unsigned char)raw[!big] << 8);
}

/* Takes one character off `raw`; false where only a part of one is there. */
static bool	take_utf16(const t_reader *reader, t_slice *raw, uint32_t *code)
{
	if (raw->size < 2)
		return (false);
	*code = unit_at(reader, raw->data);
	if (*code >> 10 == 0x36 && raw->size < 4)
		return (false);
	*raw = ft_drop(*raw, 2);
	if (*code >> 10 == 0x36 && unit_at(reader, raw->data) >> 10 == 0x37)
	{
		*code = 0x10000 + ((*code & 0x3ff) << 10);
		*code += unit_at(reader, raw->data) & 0x3ff;
		*raw = ft_drop(*raw, 2);
	}
	return (true);
}

/* A file that stops inside a character ends in U+FFFD, not in silence. */
static size_t	read_utf16(t_reader *reader, char *into)
{
	char		chunk[UTF16_CHUNK];
	t_slice		raw;
	uint32_t	code;
	size_t		size;

	raw = ft_slice(chunk, ft_read_raw(reader, chunk, sizeof(chunk)));
	size = 0;
	while (take_utf16(reader, &raw, &code))
		size += ft_utf8_encode(into + size, code);
	if (reader->finished && raw.size > 0)
		return (size + ft_utf8_encode(into + size, 0xfffd));
	ft_copy(reader->held, raw.data, raw.size);
	reader->held_size = raw.size;
	return (size);
}

/* Turns CRLF and CR into LF, in place, and returns the new size. */
static size_t	unify_line_ends(t_reader *reader, char *text, size_t size)
{
	unsigned char	has_cr;
	size_t			from;
	size_t			to;
	char			byte;

	has_cr = reader->after_cr;
	from = 0;
	while (from < size)
		has_cr |= text[from++] == '\r';
	if (!has_cr)
		return (size);
	from = 0;
	to = 0;
	while (from < size)
	{
		byte = text[from++];
		if (byte == '\r')
			text[to++] = '\n';
		else if (byte != '\n' || !reader->after_cr)
			text[to++] = byte;
		reader->after_cr = byte == '\r';
	}
	return (to);
}

/* One read's worth of clean text, maybe none. `size` is 2 UTF16_CHUNK or up. */
size_t	ft_read_decoded(t_reader *reader, char *into, size_t size)
{
	if (reader->encoding == FT_BINARY)
		return (ft_read_raw(reader, into, size));
	if (reader->encoding == FT_UTF8)
		size = ft_read_raw(reader, into, size);
	else
		size = read_utf16(reader, into);
	size = unify_line_ends(reader, into, size);
	if (reader->colours.is_on)
		size = ft_drop_colours(&reader->colours, into, size);
	return (size);
}
