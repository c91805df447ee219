/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_hash.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* The seed enters both rounds, so no difference passes through them intact. */
static uint64_t	mix(uint64_t word, uint64_t seed)
{
	word = (word ^ seed) * 0x9e3779b97f4a7c15;
	word = (word ^ (word >> 32)) + seed;
	return (word * 0xbf58476d1ce4e5b9);
}

uint32_t	ft_hash_word(uint64_t word, uint64_t seed)
{
	return ((uint32_t)(mix(word, seed) >> 32));
}

__attribute__((noinline))
uint32_t	ft_hash(t_slice text, uint64_t seed)
{
	uint64_t	state;

	state = text.size;
	while (text.size > 8)
	{
		state = mix(state ^ ft_load(text.data), seed);
		state ^= state >> 29;
		text = ft_drop(text, 8);
	}
	return (ft_hash_word(state ^ ft_load_short(text), seed));
}
