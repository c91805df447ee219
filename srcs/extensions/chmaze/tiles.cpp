/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tiles.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

uint64_t	*chmaze_pattern(const t_case *maze, int64_t pattern)
{
	return ((uint64_t *)maze->tiles.data + maze->stride + pattern * maze->area);
}

/* Memory follows the digits that arrive, not the size that a header claims. */
void	tiles_cover(t_case *maze, t_pool *pool, int64_t tiles)
{
	const size_t	size = tiles * sizeof(uint64_t);
	size_t			more;

	if (size <= maze->tiles.size)
		return ;
	more = size - maze->tiles.size;
	ft_zero(ft_bytes_extend(pool, &maze->tiles, more), more);
}

/* The first byte of the reader's row, with room for that many columns. */
unsigned char	*tiles_row(t_case_reader *reader, int64_t columns)
{
	const int64_t	band = reader->pattern * reader->maze->area + reader->row
		/ 8 * reader->maze->stride;

	tiles_cover(reader->maze, &reader->io->pool, band + columns / 8 + 1);
	return ((unsigned char *)reader->maze->tiles.data + band * 8 + reader->row
		% 8);
}

/* Eight digits to a byte by one product. False if any is not 0 or 1. */
bool	pack_digits(unsigned char *row, const char *digits, size_t count)
{
	uint64_t	open;
	uint64_t	all;
	size_t		at;

	all = 0;
	at = 0;
	while (at + 8 < count)
	{
		open = ft_load(digits + at) ^ 0x3131313131313131;
		row[at] = (unsigned char)(open * 0x0102040810204080 >> 56);
		all |= open;
		at += 8;
	}
	open = ft_load(digits + at) ^ 0x3131313131313131;
	open &= UINT64_MAX >> (8 * (at + 8 - count));
	row[at] = (unsigned char)(open * 0x0102040810204080 >> 56);
	return (((all | open) & 0xfefefefefefefefe) == 0);
}
