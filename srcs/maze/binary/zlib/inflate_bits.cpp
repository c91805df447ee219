/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   inflate_bits.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "zlib.h"

/* Returns 0, for a caller that must return some number. */
int	inflate_fail(t_inflater *inflater, const char *fault)
{
	if (!inflater->fault)
		inflater->fault = fault;
	return (0);
}

/*
** Up to 16 bits, which are not taken. Valid data ends in a 32-bit checksum, so
** looking ahead never passes its end.
*/
static int	peek_bits(t_inflater *inflater, int count)
{
	while (inflater->bit_count < count)
	{
		if (inflater->input.size == 0 && !inflater->fault)
			inflater->input = inflater->supplier(inflater->source);
		if (inflater->input.size == 0)
			inflate_fail(inflater, "it ends too early");
		else
			inflater->bits |= (uint32_t)(uint8_t)inflater->input.data[0]
				<< inflater->bit_count;
		inflater->input = ft_drop(inflater->input, 1);
		inflater->bit_count += 8;
	}
	return ((int)(inflater->bits & ((1U << count) - 1)));
}

int	inflate_bits(t_inflater *inflater, int count)
{
	const int	value = peek_bits(inflater, count);

	inflater->bits >>= count;
	inflater->bit_count -= count;
	return (value);
}

/* A bit at a time. `offset` is the code's place among those of its length. */
static int	long_symbol(t_inflater *inflater, const t_huffman *code)
{
	int	offset;
	int	shorter;
	int	length;

	offset = 0;
	shorter = 0;
	length = 1;
	while (length <= LONGEST_CODE)
	{
		offset = 2 * offset + inflate_bits(inflater, 1);
		if (offset < code->counts[length])
			return (code->sorted[shorter + offset]);
		offset -= code->counts[length];
		shorter += code->counts[length++];
	}
	return (inflate_fail(inflater, "a code stands for no symbol"));
}

int	inflate_symbol(t_inflater *inflater, const t_huffman *code)
{
	const int	symbol = code->fast[peek_bits(inflater, FAST_BITS)] - 1;

	if (symbol < 0)
		return (long_symbol(inflater, code));
	inflate_bits(inflater, code->lengths[symbol]);
	return (symbol);
}
