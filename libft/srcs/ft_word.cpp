/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_word.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
# error "words are read little-endian"
#endif

#define LOW_BITS 0x0101010101010101
#define HIGH_BITS 0x8080808080808080

uint64_t	ft_load(const void *from)
{
	uint64_t	word;

	__builtin_memcpy(&word, from, sizeof(word));
	return (word);
}

/* Up to eight bytes, padded with zeros, without reading past them. */
uint64_t	ft_load_short(t_slice text)
{
	uint32_t	low;
	uint32_t	high;

	if (text.size < 4)
	{
		low = 0;
		while (text.size-- > 0)
			low = low << 8 | (unsigned char)text.data[text.size];
		return (low);
	}
	__builtin_memcpy(&low, text.data, 4);
	__builtin_memcpy(&high, text.data + text.size - 4, 4);
	return (low | (uint64_t)high << (8 * (text.size - 4)));
}

/* Marks the bytes below a bound of 128 at most. Trust the first mark only. */
uint64_t	ft_bytes_below(uint64_t word, unsigned char bound)
{
	return ((word - (uint64_t)LOW_BITS * bound) & ~word & HIGH_BITS);
}

uint64_t	ft_bytes_equal(uint64_t word, unsigned char byte)
{
	return (ft_bytes_below(word ^ ((uint64_t)LOW_BITS * byte), 1));
}

/* The index of the first marked byte, or 8. */
size_t	ft_first_marked(uint64_t marks)
{
	if (!marks)
		return (8);
	return ((size_t)__builtin_ctzll(marks) / 8);
}
