/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   crc.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "png.h"

/* CRC-32's polynomial, lowest power first. */
#define POLYNOMIAL 0xedb88320U

void	crc_open(t_crc *crc)
{
	uint32_t	remainder;
	int			byte;
	int			bit;

	byte = 0;
	while (byte < 256)
	{
		remainder = (uint32_t)byte;
		bit = 0;
		while (bit++ < 8)
			remainder = remainder >> 1 ^ (remainder & 1) * POLYNOMIAL;
		crc->table[byte++] = remainder;
	}
	crc->value = UINT32_MAX;
}

void	crc_add(t_crc *crc, t_slice bytes)
{
	uint32_t	value;

	value = crc->value;
	while (bytes.size-- > 0)
		value = value >> 8 ^ crc->table[(uint8_t)(value ^ *bytes.data++)];
	crc->value = value;
}

uint32_t	crc_finish(t_crc *crc)
{
	const uint32_t	value = ~crc->value;

	crc->value = UINT32_MAX;
	return (value);
}
