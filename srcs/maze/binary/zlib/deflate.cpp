/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   deflate.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "zlib.h"

/* A shorter copy costs about as much as its bytes do. It is one word. */
#define SHORTEST_COPY 8

#define ZLIB_HEADER 0x0178
#define LAST_BLOCK_WITH_OWN_CODES 5

/* How many bytes from `at` on repeat those so far back; 0 if too few do. */
static size_t	copy_length(t_slice data, size_t at, size_t distance)
{
	const char	*here = data.data + at;
	size_t		length;

	if (distance > at || distance > WINDOW_SIZE || data.size - at
		< SHORTEST_COPY || ft_load(here) != ft_load(here - distance))
		return (0);
	length = SHORTEST_COPY;
	while (length < LONGEST_COPY && at + length < data.size
		&& here[length] == *(here + length - distance))
		length++;
	return (length);
}

/*
** A drawing repeats the pixel before or the row above, and little else. So only
** those two are tried, and no table of earlier strings is needed.
*/
static void	send_symbols(t_deflater *deflater, t_slice data, size_t stride)
{
	size_t	beside;
	size_t	above;
	size_t	at;

	at = 0;
	while (at < data.size)
	{
		beside = copy_length(data, at, 1);
		above = copy_length(data, at, stride);
		if (above > beside)
			deflate_copy(deflater, (int)above, (int)stride);
		else if (beside > 0)
			deflate_copy(deflater, (int)beside, 1);
		else
			deflate_literal(deflater, (uint8_t)data.data[at]);
		at += ft_max(1, ft_max(beside, above));
	}
	deflate_literal(deflater, END_OF_BLOCK);
}

/*
** Two passes: the first counts the symbols, to give the common ones short
** codes.
*/
void	deflate(t_writer *out, t_pool *pool, t_slice data, size_t stride)
{
	t_deflater	*deflater;

	deflater = (t_deflater *)ft_alloc_zero(pool, 1, sizeof(*deflater));
	deflater->out = out;
	deflater->counts_only = true;
	deflater->distance_counts[0] = 1;
	deflater->distance_counts[1] = 1;
	send_symbols(deflater, data, stride);
	huffman_from_counts(&deflater->literals, deflater->literal_counts,
		LITERAL_SYMBOLS);
	huffman_from_counts(&deflater->distances, deflater->distance_counts,
		DISTANCE_SYMBOLS);
	deflater->counts_only = false;
	deflate_bits(deflater, ZLIB_HEADER, 16);
	deflate_bits(deflater, LAST_BLOCK_WITH_OWN_CODES, 3);
	deflate_codes(deflater);
	send_symbols(deflater, data, stride);
	deflate_bits(deflater, 0, (8 - deflater->bit_count % 8) % 8);
	deflate_bits(deflater, __builtin_bswap32(adler32(1,
				(const uint8_t *)data.data, data.size)), 32);
	ft_put(out, ft_slice((const char *)&deflater->bits, deflater->bit_count
			/ 8));
}
