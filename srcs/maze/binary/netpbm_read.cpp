/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   netpbm_read.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "netpbm.h"

#define BRIGHTEST 65535

/* A binary picture must have been opened as one, from its first byte. */
static bool	read_magic(t_netpbm *netpbm, t_io *io)
{
	t_slice	magic;
	int		kind;

	netpbm_next_token(io);
	magic = ft_peek(&io->in, 2);
	kind = 0;
	if (ft_starts(magic, "P") && ft_span(ft_drop(magic, 1), "123456") > 0)
		kind = magic.data[1] - '0';
	netpbm->is_text = kind <= 3;
	netpbm->is_bitmap = kind % 3 == 1;
	netpbm->channels = 1 + 2 * (kind % 3 == 0);
	if (kind == 0 || (!netpbm->is_text && io->in.encoding != FT_BINARY))
		return (ft_refuse_at(io, io->in.line + 1, "a Netpbm picture begins "
				"with P1, P2 or P3, or with P4, P5 or P6 as its very first "
				"bytes"));
	ft_skip(&io->in, 2, 0);
	return (true);
}

static bool	read_header(t_netpbm *netpbm, t_io *io)
{
	netpbm->picture->width = netpbm_number(io);
	netpbm->picture->height = netpbm_number(io);
	if (netpbm->picture->width < 1 || netpbm->picture->height < 1)
		return (ft_refuse_at(io, io->in.line + 1, "a Netpbm picture has a "
				"width and a height, each followed by white space"));
	netpbm->white = 1;
	if (!netpbm->is_bitmap)
		netpbm->white = netpbm_number(io);
	if (netpbm->white < 1 || netpbm->white > BRIGHTEST)
		return (ft_refuse_at(io, io->in.line + 1,
				"the picture's largest sample must be a number from 1 to %d",
				BRIGHTEST));
	if (!netpbm->is_text)
		netpbm_skip_delimiter(io);
	return (picture_fits(netpbm->picture, io, "picture"));
}

/* Reads the first picture. Others may follow it. */
bool	netpbm_read(t_picture *picture, t_io *io)
{
	t_netpbm	netpbm;
	t_slice		rest;

	ft_zero(picture, sizeof(*picture));
	ft_zero(&netpbm, sizeof(netpbm));
	netpbm.io = io;
	netpbm.picture = picture;
	if (!read_magic(&netpbm, io) || !read_header(&netpbm, io))
		return (false);
	while (netpbm.y < picture->height)
	{
		if (!netpbm_read_row(&netpbm))
			return (false);
	}
	rest = netpbm_next_token(io);
	picture->has_leftover = rest.size > 0 && *rest.data != 'P';
	return (io->error.size == 0);
}
