/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   origins.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "horizons.h"

static int64_t	*list_origins(const t_stay_search *search, int64_t count)
{
	int64_t	*origins;
	int32_t	room;

	origins = (int64_t *)ft_alloc(search->pool, count, sizeof(int64_t));
	while (count-- > 0)
	{
		room = colony_origin(search->colony, count + 1);
		origins[count] = (int64_t)search->nearest[room] << 32 | room;
	}
	return (origins);
}

/* Only backwards are there more placed rooms than ants. */
bool	order_origins(t_horizons *horizons)
{
	t_stay_search	*search;
	int64_t			count;
	int64_t			moves;
	int64_t			at;

	search = &horizons->search;
	count = ft_max(search->colony->ants, search->colony->placed.count);
	horizons->origins = list_origins(search, count);
	ft_sort(horizons->origins, count);
	if (search->colony->end == NO_ROOM)
		shuffle_equally_far(horizons->origins, count);
	search->reserves = horizons->origins + search->colony->ants;
	search->reserve_count = count - search->colony->ants;
	moves = 0;
	at = search->colony->ants;
	while (at-- > 0)
	{
		if (origin_distance(horizons->origins[at]) != UNREACHABLE)
			moves += origin_distance(horizons->origins[at]);
	}
	return (moves <= TIMED_MOVE_LIMIT || error_set(&search->timed->plan->error,
			ERROR_PAST_LIMIT, "the ants have %l moves to make or more, which "
			"passes the limit of %d", moves, TIMED_MOVE_LIMIT));
}

static int32_t	*count_rings(const t_stay_search *search)
{
	int32_t	*rings;
	int32_t	room;

	rings = (int32_t *)ft_alloc_zero(search->pool, search->colony->rooms,
			sizeof(int32_t));
	room = search->colony->rooms;
	while (room-- > 0)
	{
		if (search->nearest[room] != UNREACHABLE)
			rings[search->nearest[room]]++;
	}
	return (rings);
}

/* Each ant from that far or farther must pass the ring at a distance. */
int64_t	turns_by_rings(const t_horizons *horizons)
{
	const int64_t	ants = horizons->search.colony->ants;
	int32_t			*rings;
	int64_t			turns;
	int64_t			nearer;
	int64_t			distance;

	if (horizons->search.colony->end == NO_ROOM
		|| origin_distance(horizons->origins[ants - 1]) == UNREACHABLE)
		return (0);
	rings = count_rings(&horizons->search);
	turns = 0;
	nearer = 0;
	distance = 1;
	while (nearer < ants)
	{
		turns = ft_max(turns, distance + (ants - nearer - 1) / rings[distance]);
		while (nearer < ants
			&& origin_distance(horizons->origins[nearer]) == distance)
			nearer++;
		distance++;
	}
	ft_free(horizons->search.pool, rings);
	return (turns);
}
