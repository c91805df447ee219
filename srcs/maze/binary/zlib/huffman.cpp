/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   huffman.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "zlib.h"

static void	assign_code(t_huffman *code, int symbol, int value)
{
	const int	length = code->lengths[symbol];
	int			reversed;
	int			bit;

	reversed = 0;
	bit = 0;
	while (bit < length)
		reversed = reversed << 1 | (value >> bit++ & 1);
	code->codes[symbol] = (uint16_t)reversed;
	while (length <= FAST_BITS && reversed < FAST_CODES)
	{
		code->fast[reversed] = (uint16_t)(symbol + 1);
		reversed += 1 << length;
	}
}

/* Codes count up: by length, and within one length by symbol. */
bool	huffman_from_lengths(t_huffman *code, int symbols)
{
	int	value;
	int	length;
	int	symbol;
	int	placed;

	ft_zero(code->counts, sizeof(code->counts));
	ft_zero(code->fast, sizeof(code->fast));
	value = 0;
	placed = 0;
	length = 0;
	while (++length <= LONGEST_CODE && value <= 1 << (length - 1))
	{
		value *= 2;
		symbol = -1;
		while (++symbol < symbols)
		{
			if (code->lengths[symbol] != length)
				continue ;
			assign_code(code, symbol, value++);
			code->counts[length]++;
			code->sorted[placed++] = (uint16_t)symbol;
		}
	}
	return (value <= 1 << (length - 1));
}
