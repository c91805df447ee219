/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_random.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* The system places stack and code at random: the only entropy within reach. */
uint64_t	ft_entropy(void)
{
	t_random	random;

	random.state = (uintptr_t)(&random);
	random.state = ft_random(&random) ^ (uintptr_t)(&ft_entropy);
	return (ft_random(&random));
}

/* SplitMix64, by Steele, Lea and Flood. Any state is a good seed. */
uint64_t	ft_random(t_random *random)
{
	uint64_t	bits;

	random->state += 0x9e3779b97f4a7c15;
	bits = random->state;
	bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
	bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
	return (bits ^ (bits >> 31));
}

/* From 0 to bound - 1. The bias, bound / 2^64, is too small to see. */
uint64_t	ft_random_below(t_random *random, uint64_t bound)
{
	return (ft_random(random) % bound);
}
