/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   turn_bits.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:23:38 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:23:38 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "network.h"

uint64_t	bit_of(int32_t turn)
{
	return ((uint64_t)1 << (uint32_t)turn % WORD_TURNS);
}

/* The bits from one turn to another of the same word. */
uint64_t	turn_mask(int32_t first, int32_t last)
{
	return (2 * bit_of(last) - bit_of(first));
}
