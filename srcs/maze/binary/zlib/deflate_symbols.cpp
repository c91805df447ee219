/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   deflate_symbols.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "zlib.h"

/* Up to 32 bits. They are written four bytes at a time, the lowest first. */
void	deflate_bits(t_deflater *deflater, uint32_t value, int count)
{
	deflater->bits |= (uint64_t)value << deflater->bit_count;
	deflater->bit_count += count;
	if (deflater->bit_count < 32)
		return ;
	__builtin_memcpy(ft_reserve(deflater->out, 4), &deflater->bits, 4);
	deflater->out->size += 4;
	deflater->bits >>= 32;
	deflater->bit_count -= 32;
}

void	deflate_literal(t_deflater *deflater, int symbol)
{
	if (deflater->counts_only)
		deflater->literal_counts[symbol]++;
	else
		deflate_bits(deflater, deflater->literals.codes[symbol],
			deflater->literals.lengths[symbol]);
}

void	deflate_copy(t_deflater *deflater, int length, int distance)
{
	int	by_length;
	int	by_distance;

	by_length = LITERAL_SYMBOLS - 1;
	while (length_span(by_length).base > length)
		by_length--;
	by_distance = DISTANCE_SYMBOLS - 1;
	while (distance_span(by_distance).base > distance)
		by_distance--;
	deflate_literal(deflater, by_length);
	deflater->distance_counts[by_distance]++;
	if (deflater->counts_only)
		return ;
	deflate_bits(deflater, length - length_span(by_length).base,
		length_span(by_length).extra_bits);
	deflate_bits(deflater, deflater->distances.codes[by_distance],
		deflater->distances.lengths[by_distance]);
	deflate_bits(deflater, distance - distance_span(by_distance).base,
		distance_span(by_distance).extra_bits);
}

/* Sends the block's two codes, in a third that gives each length four bits. */
void	deflate_codes(t_deflater *deflater)
{
	t_huffman	plain;
	int			at;

	ft_zero(plain.lengths, LENGTH_CODE_SYMBOLS);
	ft_fill(plain.lengths, 4, LONGEST_CODE + 1);
	huffman_from_lengths(&plain, LENGTH_CODE_SYMBOLS);
	deflate_bits(deflater, LITERAL_SYMBOLS - END_OF_BLOCK - 1, 5);
	deflate_bits(deflater, DISTANCE_SYMBOLS - 1, 5);
	deflate_bits(deflater, LENGTH_CODE_SYMBOLS - 4, 4);
	at = 0;
	while (at < LENGTH_CODE_SYMBOLS)
		deflate_bits(deflater, plain.lengths[length_code_order(at++)], 3);
	at = 0;
	while (at < LITERAL_SYMBOLS)
		deflate_bits(deflater, plain.codes[deflater->literals.lengths[at++]],
			4);
	at = 0;
	while (at < DISTANCE_SYMBOLS)
		deflate_bits(deflater, plain.codes[deflater->distances.lengths[at++]],
			4);
}
