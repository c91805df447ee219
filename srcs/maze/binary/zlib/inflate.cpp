/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   inflate.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "zlib.h"

#define NO_BYTE -1

/* The header's two bytes: deflate, a window, no dictionary, and a check. */
t_inflater	*inflate_open(t_pool *pool, t_supplier supplier, void *source)
{
	t_inflater	*inflater;
	int			method;
	int			flags;

	inflater = (t_inflater *)ft_alloc_zero(pool, 1, sizeof(*inflater));
	inflater->supplier = supplier;
	inflater->source = source;
	inflater->input = ft_string("");
	inflater->adler = 1;
	method = inflate_bits(inflater, 8);
	flags = inflate_bits(inflater, 8);
	if ((method & 0x8f) != 8 || flags & 0x20 || (method << 8 | flags) % 31 != 0)
		inflate_fail(inflater, "its zlib header is invalid");
	return (inflater);
}

static void	begin_copy(t_inflater *inflater, int symbol)
{
	t_span	span;

	if (symbol >= LITERAL_SYMBOLS)
		symbol = inflate_fail(inflater, "a length is out of range");
	span = length_span(symbol);
	inflater->left = span.base + inflate_bits(inflater, span.extra_bits);
	symbol = inflate_symbol(inflater, &inflater->distances);
	if (symbol >= DISTANCE_SYMBOLS)
		symbol = inflate_fail(inflater, "a distance is out of range");
	span = distance_span(symbol);
	inflater->distance = span.base + inflate_bits(inflater, span.extra_bits);
	if ((uint64_t)inflater->distance > inflater->written)
		inflate_fail(inflater, "a copy reaches back before the first byte");
}

/* One step: the next byte, or NO_BYTE where only the state has changed. */
static int	next_byte(t_inflater *inflater)
{
	int	symbol;

	if (inflater->left > 0)
	{
		inflater->left--;
		if (inflater->state == IN_STORED_BLOCK)
			return (inflate_bits(inflater, 8));
		return (inflater->window[(inflater->written - inflater->distance)
				% WINDOW_SIZE]);
	}
	symbol = END_OF_BLOCK;
	if (inflater->state == IN_CODED_BLOCK)
		symbol = inflate_symbol(inflater, &inflater->literals);
	if (symbol < END_OF_BLOCK)
		return (symbol);
	if (symbol > END_OF_BLOCK)
		begin_copy(inflater, symbol);
	else if (inflater->is_last_block)
		inflater->state = AT_END;
	else
		inflate_begin_block(inflater);
	return (NO_BYTE);
}

static void	check_adler(t_inflater *inflater)
{
	uint32_t	sent;
	int			bytes;

	inflate_bits(inflater, inflater->bit_count % 8);
	sent = 0;
	bytes = 4;
	while (bytes-- > 0)
		sent = sent << 8 | (uint32_t)inflate_bits(inflater, 8);
	if (sent != inflater->adler)
		inflate_fail(inflater, "its Adler-32 checksum is wrong");
}

size_t	inflate_read(t_inflater *inflater, uint8_t *into, size_t size)
{
	size_t	done;
	int		byte;

	if (inflater->state == AT_END)
		return (0);
	done = 0;
	while (done < size && !inflater->fault && inflater->state != AT_END)
	{
		byte = next_byte(inflater);
		if (byte == NO_BYTE)
			continue ;
		inflater->window[inflater->written++ % WINDOW_SIZE] = (uint8_t)byte;
		into[done++] = (uint8_t)byte;
	}
	inflater->adler = adler32(inflater->adler, into, done);
	if (inflater->state == AT_END)
		check_adler(inflater);
	return (done);
}
