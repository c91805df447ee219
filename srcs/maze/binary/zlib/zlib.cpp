/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   zlib.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "zlib.h"

#define ADLER_MODULUS 65521

/* So many bytes cannot overflow the sums. */
#define ADLER_RUN 5552

/* It begins at 1. */
uint32_t	adler32(uint32_t adler, const uint8_t *bytes, size_t size)
{
	uint32_t	low;
	uint32_t	high;
	size_t		run;

	low = adler & 0xffff;
	high = adler >> 16;
	while (size > 0)
	{
		run = ft_min(size, ADLER_RUN);
		size -= run;
		while (run-- > 0)
		{
			low += *bytes++;
			high += low;
		}
		low %= ADLER_MODULUS;
		high %= ADLER_MODULUS;
	}
	return (high << 16 | low);
}

/*
** From 3 up: eight single lengths, then four spans each of 2, 4, 8, 16 and 32.
*/
t_span	length_span(int symbol)
{
	const int	index = symbol - END_OF_BLOCK - 1;
	t_span		span;

	span.extra_bits = 0;
	span.base = 3 + index;
	if (symbol == LITERAL_SYMBOLS - 1)
		span.base = LONGEST_COPY;
	else if (index >= 8)
	{
		span.extra_bits = index / 4 - 1;
		span.base = 3 + ((4 + index % 4) << span.extra_bits);
	}
	return (span);
}

/*
** From 1 up: four single distances, then two spans each of 2, 4, 8 and so on.
*/
t_span	distance_span(int symbol)
{
	t_span	span;

	span.extra_bits = 0;
	span.base = 1 + symbol;
	if (symbol >= 4)
	{
		span.extra_bits = symbol / 2 - 1;
		span.base = 1 + ((2 + symbol % 2) << span.extra_bits);
	}
	return (span);
}

/* A block's two codes are sent in a third, whose lengths come in this order. */
int	length_code_order(int place)
{
	static const int	order[] = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12,
		3, 13, 2, 14, 1, 15};

	return (order[place]);
}
