/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   site.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "site.h"

/* Past SHORT_NAMES rooms the letters come round again, with higher numbers. */
int32_t	site_room(t_site *site, t_place place)
{
	const int64_t	room = site->colony->names.count;
	const int64_t	code = (site->first_name + room * NAME_STRIDE)
		% SHORT_NAMES;
	char			text[3 + FT_NUMBER_SIZE];
	size_t			digits;
	t_name			name;

	text[0] = "ABCDEFGHIJKMNOPQRSTUVWXYZ"[code % 25];
	text[1] = (char)('a' + code / 25 % 26);
	text[2] = (char)('a' + code / 25 / 26 % 26);
	digits = ft_format_number(text + 3, room / SHORT_NAMES * 10 + code / 25
			/ 26 / 26);
	name = names_prepare(&site->colony->names, ft_slice(text, 3 + digits));
	names_store(&site->colony->names, site->pool, &name);
	colony_add_place(site->colony, site->pool, place);
	return ((int32_t)room);
}

void	site_tunnel(t_site *site, int32_t a, int32_t b)
{
	colony_add_tunnel(site->colony, site->pool, a, b);
}

/* The start and the end, halfway down the left and the right edge. */
void	site_ends(t_site *site, int64_t width, int64_t height)
{
	site->colony->start = site_room(site, place_at(0, height / 2));
	site->colony->end = site_room(site, place_at(width, height / 2));
}

t_chain	chain_of(int32_t from, int32_t to, int64_t rooms, int64_t y)
{
	t_chain	chain;

	chain.from = from;
	chain.to = to;
	chain.rooms = (int32_t)rooms;
	chain.y = y;
	return (chain);
}

/* Spaces the rooms evenly. The two ends must have that many columns between. */
t_lane	site_chain(t_site *site, t_chain chain)
{
	const int64_t	left = colony_place(site->colony, chain.from).x;
	const int64_t	width = colony_place(site->colony, chain.to).x - left;
	t_lane			lane;
	int32_t			last;
	int32_t			room;

	lane.first = site->colony->names.count;
	lane.rooms = 0;
	last = chain.from;
	while (lane.rooms < chain.rooms)
	{
		lane.rooms++;
		room = site_room(site, place_at(left + width * lane.rooms
					/ (chain.rooms + 1), chain.y));
		site_tunnel(site, last, room);
		last = room;
	}
	site_tunnel(site, last, chain.to);
	return (lane);
}
