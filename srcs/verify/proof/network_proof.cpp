/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   network_proof.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "verifiers.h"

/* An exit's span is of one turn, so it weighs its limit. */
static int64_t	weigh_tolls(t_cut_sweep *sweep)
{
	const t_colony		*colony = sweep->colony;
	const t_toll_span	*span;
	int64_t				weight;
	int64_t				turns;

	weight = 0;
	span = sweep->spans + sweep->span_count;
	while (span > sweep->spans)
	{
		span--;
		sweep->next_span[span->resource] = (int32_t)(span - sweep->spans);
		turns = (int64_t)span->last - span->first + 1;
		if (span->first == 0 && span->resource < colony->rooms
			&& !colony_is_exit(colony, span->resource))
		{
			weight += colony_ants_in(colony, span->resource);
			turns--;
		}
		weight = ft_min(INT64_MAX / 4,
				weight + turns * resource_capacity(colony, span->resource));
	}
	return (weight);
}

/* The turns that are asked of one resource never fall. */
static bool	is_tolled(t_cut_sweep *sweep, int32_t resource, int64_t turn)
{
	const t_toll_span	*span = sweep->spans + sweep->next_span[resource];

	while (span->resource == resource && span->last < turn)
		span = sweep->spans + ++sweep->next_span[resource];
	return (span->resource == resource && span->first <= turn);
}

/* Strikes out the rooms that an ant cannot go on from. Returns an open exit. */
static int32_t	sweep_rooms(t_cut_sweep *sweep, int64_t turn)
{
	const t_colony	*colony = sweep->colony;
	bool			*reached;
	int32_t			room;

	reached = sweep->reached + turn * colony->rooms;
	room = colony->rooms;
	while (room-- > 0)
	{
		if (turn == 0)
			reached[room] = colony_ants_in(colony, room) > 0;
		if (!reached[room])
			continue ;
		reached[room] = !colony_walled(colony, room, turn)
			&& !is_tolled(sweep, room, turn * !colony_is_exit(colony, room));
		if (reached[room] && colony_is_exit(colony, room))
			return (room);
		reached[colony->rooms + room] |= reached[room];
	}
	return (NO_ROOM);
}

static void	sweep_tunnels(t_cut_sweep *sweep, int64_t turn)
{
	const t_colony	*colony = sweep->colony;
	const int32_t	*ends;
	int64_t			arrival;
	int32_t			tunnel;

	tunnel = colony_resources(colony);
	while (tunnel-- > colony->rooms)
	{
		ends = resource_ends(colony, tunnel);
		arrival = turn + tunnel_tags(colony, tunnel)->transit[1];
		if (arrival < sweep->turns
			&& sweep->reached[turn * colony->rooms + ends[0]]
			&& !is_tolled(sweep, tunnel, turn + 1))
			sweep->reached[arrival * colony->rooms + ends[1]] = true;
	}
}

bool	check_network_proof(const t_checker *checker, const t_bytes *spans,
	int64_t turns)
{
	t_cut_sweep	sweep;
	int64_t		turn;
	int32_t		room;

	cut_sweep_open(&sweep, checker, spans, turns);
	if (weigh_tolls(&sweep) >= checker->colony->ants)
		return (error_set(checker->error, ERROR_INVALID, "proof: the tolls "
				"weigh no less than the %l ants", checker->colony->ants));
	turn = 0;
	while (turn < turns)
	{
		room = sweep_rooms(&sweep, turn);
		if (room != NO_ROOM)
			return (error_set(checker->error, ERROR_INVALID, "proof: an ant "
					"can be in %q at turn %l without meeting a toll, which is "
					"sooner than the %l turns",
					colony_name(checker->colony, room), turn, turns));
		sweep_tunnels(&sweep, turn++);
	}
	return (true);
}
