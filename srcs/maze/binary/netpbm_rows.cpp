/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   netpbm_rows.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "netpbm.h"

/* Returns a sample, so that the row can be finished before it is refused. */
static int64_t	refuse_sample(t_netpbm *netpbm, t_slice found)
{
	t_io	*io;

	io = netpbm->io;
	if (found.size == 0 && netpbm->is_text)
		ft_refuse_at(io, io->in.line + 1, "the picture ends in row %l",
			netpbm->y + 1);
	else if (found.size == 0)
		ft_refuse(io, "the picture ends in row %l", netpbm->y + 1);
	else if (netpbm->is_bitmap)
		ft_refuse_at(io, io->in.line + 1, "%q is neither 0 nor 1", found);
	else
		ft_refuse(io, "row %l of the picture has a sample that is no number "
			"from 0 to %l", netpbm->y + 1, netpbm->white);
	return (0);
}

/* In P1 digits may touch, and in P4 a byte holds eight. A 1 is black. */
static int64_t	next_bit(t_netpbm *netpbm, int64_t x)
{
	t_slice	next;

	if (netpbm->is_text)
		next = ft_take(netpbm_next_token(netpbm->io), 1);
	else
		next = ft_take(ft_peek(&netpbm->io->in, 1), 1);
	if (next.size == 0 || (netpbm->is_text && *next.data != '0'
			&& *next.data != '1'))
		return (refuse_sample(netpbm, next));
	if (netpbm->is_text || x % 8 == 7 || x == netpbm->picture->width - 1)
		ft_skip(&netpbm->io->in, 1, 0);
	if (netpbm->is_text)
		return (*next.data == '1');
	return (*next.data >> (7 - x % 8) & 1);
}

/* From 0 to 255. A binary sample has two bytes where white needs them. */
static int	next_sample(t_netpbm *netpbm)
{
	const size_t	size = 1 + (netpbm->white > 255);
	t_slice			next;
	int64_t			sample;

	if (netpbm->is_text)
	{
		next = netpbm_next_token(netpbm->io);
		sample = netpbm_number(netpbm->io);
	}
	else
	{
		next = ft_peek(&netpbm->io->in, size);
		if (next.size < size)
			return ((int)refuse_sample(netpbm, ft_take(next, 0)));
		sample = (uint8_t)next.data[size - 1];
		if (size == 2)
			sample |= (uint8_t)next.data[0] << 8;
		ft_skip(&netpbm->io->in, size, 0);
	}
	if (sample < 0 || sample > netpbm->white)
		sample = refuse_sample(netpbm, next);
	return ((int)((sample * 255 + netpbm->white / 2) / netpbm->white));
}

static char	next_class(t_netpbm *netpbm, int64_t x)
{
	t_colour	colour;

	if (netpbm->is_bitmap)
		return ((char)(next_bit(netpbm, x) * PIXEL_BLACK | PIXEL_LEVEL));
	colour.red = next_sample(netpbm);
	colour = colour_of(colour.red, colour.red, colour.red, 255);
	if (netpbm->channels == 3)
	{
		colour.green = next_sample(netpbm);
		colour.blue = next_sample(netpbm);
	}
	return (class_of(colour));
}

bool	netpbm_read_row(t_netpbm *netpbm)
{
	char	*classes;
	int64_t	x;

	classes = picture_row(netpbm->picture, &netpbm->io->pool, netpbm->y);
	x = 0;
	while (x < netpbm->picture->width && netpbm->io->error.size == 0)
	{
		classes[x] = next_class(netpbm, x);
		x++;
	}
	netpbm->y++;
	return (netpbm->io->error.size == 0);
}
