/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   builder.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/* Past SHORT_NAMES rooms the letters come round again, with higher numbers. */
int32_t	builder_room(t_builder *builder, t_place place)
{
	const int64_t	room = builder->colony->rooms;
	const int64_t	code = (builder->first_name + room * NAME_STRIDE)
		% SHORT_NAMES;
	char			text[3 + FT_NUMBER_SIZE];
	size_t			digits;

	text[0] = "ABCDEFGHIJKMNOPQRSTUVWXYZ"[code % 25];
	text[1] = (char)('a' + code / 25 % 26);
	text[2] = (char)('a' + code / 25 / 26 % 26);
	digits = ft_format_number(text + 3, room / SHORT_NAMES * 10 + code / 25
			/ 26 / 26);
	colony_append_room(builder->colony, builder->pool, ft_slice(text,
			3 + digits), place);
	if (builder->is_flyin)
		builder_zone(builder);
	return ((int32_t)room);
}

void	builder_tunnel(t_builder *builder, int32_t a, int32_t b)
{
	colony_add_tunnel(builder->colony, builder->pool, a, b);
	if (builder->is_flyin)
		flyin_tag_link(builder->colony, builder->pool, builder->link_capacity);
}

/* The start and the end, halfway down the left and the right edge. */
void	builder_ends(t_builder *builder, int64_t width, int64_t height)
{
	builder->colony->start = builder_room(builder, place_at(0, height / 2));
	builder->colony->end = builder_room(builder, place_at(width, height / 2));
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
t_lane	builder_chain(t_builder *builder, t_chain chain)
{
	const int64_t	left = colony_place(builder->colony, chain.from).x;
	const int64_t	width = colony_place(builder->colony, chain.to).x - left;
	t_lane			lane;
	int32_t			last;
	int32_t			room;

	lane.first = builder->colony->rooms;
	lane.rooms = 0;
	last = chain.from;
	while (lane.rooms < chain.rooms)
	{
		lane.rooms++;
		room = builder_room(builder, place_at(left + width * lane.rooms
					/ (chain.rooms + 1), chain.y));
		builder_tunnel(builder, last, room);
		last = room;
	}
	builder_tunnel(builder, last, chain.to);
	return (lane);
}
