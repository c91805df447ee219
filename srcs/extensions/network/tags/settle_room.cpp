/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   settle_room.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "settling.h"

/* Why the tags cannot stand on that room, which is a %q in it; or NULL. */
static const char	*objection(const t_colony *colony, int32_t room,
	const int32_t *of)
{
	if (ft_find(colony_name(colony, room), '-') < colony_name(colony,
			room).size)
		return ("the name %q holds a dash, which in a network only parts the "
			"two rooms of a tunnel");
	if (of[TAG_EXIT] && (of[TAG_ANTS] || room == colony->start))
		return ("ants begin in the exit %q");
	if (of[TAG_ANTS] && colony->start != NO_ROOM)
		return ("ants begin in %q, but beside ##start all begin in the start");
	if (of[TAG_CAPACITY] && room == colony->start)
		return ("a capacity on the start %q, which holds any number");
	if (of[TAG_CAPACITY] && of[TAG_EXIT])
		return ("a capacity on the exit %q; a tunnel's capacity limits how "
			"many enter it a turn, and exit=N how many in all");
	if (of[TAG_CAPACITY] && of[TAG_ANTS] > of[TAG_CAPACITY])
		return ("more ants begin in %q than its capacity");
	if (of[TAG_ANTS] && colony_walled(colony, room, 0))
		return ("ants begin in %q, which is walled at turn 0");
	return (NULL);
}

static t_room_tags	model_of(const int32_t *of, bool is_start)
{
	t_room_tags	tags;

	tags.colour = NO_NAME;
	tags.kind = ROOM_NORMAL;
	tags.capacity = (int32_t)ft_max(1, ft_max(of[TAG_ANTS], of[TAG_CAPACITY]));
	if (is_start)
		tags.capacity = UNLIMITED;
	if (of[TAG_EXIT])
	{
		tags.kind = ROOM_EXIT;
		tags.capacity = of[TAG_EXIT];
	}
	return (tags);
}

static void	close_room(t_colony *colony, t_pool *pool, int32_t room,
	int32_t turn)
{
	while (colony->closings.count < (size_t)colony->rooms)
		ft_ints_push(pool, &colony->closings, 0);
	colony->closings.at[room] = turn;
}

bool	settle_room(t_settling *settling, int32_t room)
{
	t_colony	*colony;
	int32_t		*of;

	colony = settling->colony;
	of = draft_room(settling->draft, settling->pool, room)->of;
	if (room == colony->end && !of[TAG_EXIT])
		of[TAG_EXIT] = UNLIMITED;
	if (objection(colony, room, of))
		return (error_set(settling->error, ERROR_INVALID,
				objection(colony, room, of), colony_name(colony, room)));
	colony_tag_room(colony, settling->pool,
		model_of(of, room == colony->start));
	if (of[TAG_CLOSES])
		close_room(colony, settling->pool, room, of[TAG_CLOSES]);
	settling->exits += of[TAG_EXIT] > 0;
	settling->ants += of[TAG_ANTS];
	if (of[TAG_ANTS])
	{
		ft_ints_push(settling->pool, &colony->placed, room);
		ft_ints_push(settling->pool, &colony->last_ants,
			(int32_t)ft_min(settling->ants, INT32_MAX));
	}
	return (true);
}
