/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   settle.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "settling.h"

static bool	add_way(t_settling *settling, int32_t from, int32_t to,
	const int32_t *of)
{
	t_colony		*colony;
	t_tunnel_tags	tags;

	colony = settling->colony;
	if (!colony_index_tunnel(colony, settling->pool, from, to))
		return (error_set(settling->error, ERROR_INVALID, "the way from %q to "
				"%q is given twice; add up the capacities of two doors, and "
				"tag each direction one-way if they differ",
				colony_name(colony, from), colony_name(colony, to)));
	tags.capacity = (int32_t)ft_max(1, of[TAG_CAPACITY]);
	tags.transit[0] = CLOSED;
	tags.transit[1] = (int32_t)ft_max(1, of[TAG_TURNS]);
	colony_add_tunnel(colony, settling->pool, from, to);
	colony_tag_tunnel(colony, settling->pool, tags);
	return (true);
}

/* A tunnel that leads both ways becomes two. */
static bool	settle_tunnels(t_settling *settling)
{
	t_ints			links;
	const int32_t	*ends;
	const int32_t	*of;
	int32_t			link;

	links = settling->colony->tunnels;
	ft_zero(&settling->colony->tunnels, sizeof(t_ints));
	link = 0;
	while ((size_t)link < links.count / 2)
	{
		ends = links.at + 2 * (size_t)link;
		of = draft_tunnel(settling->draft, settling->pool, link)->of;
		settling->draft->blamed = settling->colony->rooms + link++;
		if (!add_way(settling, ends[0], ends[1], of)
			|| (!of[TAG_ONE_WAY] && !add_way(settling, ends[1], ends[0], of)))
			return (false);
	}
	ft_ints_free(settling->pool, &links);
	return (true);
}

static bool	totals_agree(t_settling *settling)
{
	t_colony	*colony;

	colony = settling->colony;
	settling->draft->blamed = NO_ROOM;
	if (settling->exits == 0)
		return (error_set(settling->error, ERROR_INVALID, "the network has no "
				"exit: give a room the tag [exit]"));
	if (colony->start != NO_ROOM)
		return (true);
	if (settling->ants == 0)
		return (error_set(settling->error, ERROR_INVALID, "no ants begin "
				"anywhere: give a room a tag such as [ants=5]"));
	if (colony->ants == 0)
		colony->ants = ft_min(settling->ants, INT32_MAX);
	settling->draft->blamed = colony->placed.at[colony->placed.count - 1];
	return (settling->ants == colony->ants || error_set(settling->error,
			ERROR_INVALID, "the rooms' ants sum to %l, and the ant count is %l",
			settling->ants, colony->ants));
}

bool	network_settle(t_colony *colony, t_draft *draft, t_pool *pool,
	t_error *error)
{
	t_settling	settling;

	ft_zero(&settling, sizeof(settling));
	settling.colony = colony;
	settling.draft = draft;
	settling.pool = pool;
	settling.error = error;
	colony->is_directed = true;
	draft->blamed = 0;
	while (draft->blamed < colony->rooms)
	{
		if (!settle_room(&settling, draft->blamed))
			return (false);
		draft->blamed++;
	}
	return (settle_tunnels(&settling) && totals_agree(&settling));
}
