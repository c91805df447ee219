/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   inflate_blocks.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "zlib.h"

#define BAD_CODES "a block's Huffman codes are invalid"

/* An encoder that flushes after every byte makes two blocks of it. */
#define BLOCKS_A_BYTE 2
#define SPARE_BLOCKS 65536

static void	use_fixed_codes(t_inflater *inflater)
{
	ft_fill(inflater->literals.lengths, 8, MOST_SYMBOLS);
	ft_fill(inflater->literals.lengths + 144, 9, 256 - 144);
	ft_fill(inflater->literals.lengths + 256, 7, 280 - 256);
	ft_fill(inflater->distances.lengths, 5, DISTANCE_SYMBOLS);
	huffman_from_lengths(&inflater->literals, MOST_SYMBOLS);
	huffman_from_lengths(&inflater->distances, DISTANCE_SYMBOLS);
}

/* Symbol 16 repeats the last length, and 17 and 18 stand for runs of zeros. */
static void	read_lengths(t_inflater *inflater, const t_huffman *code,
	uint8_t *lengths, int total)
{
	static const t_span	runs[] = {{3, 2}, {3, 3}, {11, 7}};
	int					symbol;
	int					run;
	int					at;

	at = 0;
	while (at < total && !inflater->fault)
	{
		symbol = inflate_symbol(inflater, code);
		run = 1;
		if (symbol >= 16)
			run = runs[symbol - 16].base + inflate_bits(inflater,
					runs[symbol - 16].extra_bits);
		if (at + run > total || (symbol == 16 && at == 0))
			inflate_fail(inflater, BAD_CODES);
		else if (symbol == 16)
			ft_fill(lengths + at, lengths[at - 1], run);
		else
			ft_fill(lengths + at, symbol * (symbol < 16), run);
		at += run;
	}
}

/* The code that the other two are sent in. */
static void	read_length_code(t_inflater *inflater, t_huffman *code)
{
	const int	sent = 4 + inflate_bits(inflater, 4);
	int			place;

	ft_zero(code->lengths, LENGTH_CODE_SYMBOLS);
	place = 0;
	while (place < sent)
		code->lengths[length_code_order(place++)]
			= (uint8_t)inflate_bits(inflater, 3);
	if (!huffman_from_lengths(code, LENGTH_CODE_SYMBOLS))
		inflate_fail(inflater, BAD_CODES);
}

static void	read_own_codes(t_inflater *inflater)
{
	const int	literals = END_OF_BLOCK + 1 + inflate_bits(inflater, 5);
	const int	distances = 1 + inflate_bits(inflater, 5);
	uint8_t		lengths[2 * MOST_SYMBOLS];
	t_huffman	length_code;

	read_length_code(inflater, &length_code);
	read_lengths(inflater, &length_code, lengths, literals + distances);
	if (inflater->fault)
		return ;
	ft_copy(inflater->literals.lengths, lengths, literals);
	ft_copy(inflater->distances.lengths, lengths + literals, distances);
	if (!huffman_from_lengths(&inflater->literals, literals)
		|| !huffman_from_lengths(&inflater->distances, distances))
		inflate_fail(inflater, BAD_CODES);
}

void	inflate_begin_block(t_inflater *inflater)
{
	int	kind;

	inflater->is_last_block = inflate_bits(inflater, 1);
	kind = inflate_bits(inflater, 2);
	inflater->state = IN_CODED_BLOCK;
	if (++inflater->blocks > SPARE_BLOCKS + BLOCKS_A_BYTE * inflater->written)
		inflate_fail(inflater, "it has more than 65536 blocks that are empty");
	else if (kind == 0)
	{
		inflater->state = IN_STORED_BLOCK;
		inflate_bits(inflater, inflater->bit_count % 8);
		inflater->left = inflate_bits(inflater, 16);
		if (inflate_bits(inflater, 16) != (inflater->left ^ 0xffff))
			inflate_fail(inflater, "a stored block has two different lengths");
	}
	else if (kind == 1)
		use_fixed_codes(inflater);
	else if (kind == 2)
		read_own_codes(inflater);
	else
		inflate_fail(inflater, "a block is of no known kind");
}
