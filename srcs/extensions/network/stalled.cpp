/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   stalled.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "solving.h"

/* The cycles' least common multiple, or any number past the horizon. */
static int64_t	period_of(const t_flow *flow)
{
	int64_t	period;
	int64_t	size;
	int32_t	room;

	period = 1;
	room = flow->layout->rooms;
	while (room-- > 0 && period <= flow->horizon)
	{
		size = (int64_t)colony_cycle(flow->layout->colony, room).size;
		if (size > 0)
			period *= size / ft_gcd(period, size);
	}
	return (period);
}

static int64_t	longest_transit(const t_layout *layout)
{
	int64_t	longest;
	int32_t	at;

	longest = 0;
	at = layout->passage_count;
	while (at-- > 0)
		longest = ft_max(longest, layout->passages[at].way.transit);
	return (longest);
}

/* A room that closes after the horizon can only make things worse. */
static int64_t	last_closing(const t_flow *flow)
{
	int64_t	last;
	int32_t	room;

	last = 0;
	room = flow->layout->rooms;
	while (room-- > 0)
	{
		if (colony_closing(flow->layout->colony, room) <= flow->horizon)
			last = ft_max(last, colony_closing(flow->layout->colony, room));
	}
	return (last);
}

/*
** Whether no horizon would get another ant out. After the last arrival and the
** last closing, the network repeats with the period. If what can reach a sink
** repeats too, over a whole tunnel's length, a longer horizon adds nothing.
*/
bool	is_stalled(const t_dinic *dinic, int32_t gained_by)
{
	const t_flow	*flow = dinic->flow;
	const int64_t	first = 2 * ft_max(gained_by + 1, last_closing(flow));
	const int64_t	shift = 2 * period_of(flow);
	int64_t			place;
	int32_t			room;

	place = first + 2 * (longest_transit(flow->layout) + 1);
	if (place + shift > flow->row)
		return (false);
	while (place-- > first)
	{
		room = flow->layout->rooms;
		while (room-- > 0)
		{
			if (!dinic_level(dinic, room, (int32_t)place)
				!= !dinic_level(dinic, room, (int32_t)(place + shift)))
				return (false);
		}
	}
	return (true);
}
