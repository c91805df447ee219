/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   edit_write.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "shrink.h"
#include "extensions/flyin.h"

static t_slice	new_name(const t_edit *edit, t_pool *pool, int32_t room,
	int32_t number)
{
	if (!edit->renames)
		return (colony_name(edit->colony, room));
	if (room == edit->colony->start)
		return (ft_string("start"));
	if (room == edit->colony->end)
		return (ft_string("end"));
	return (ft_string(text_of(pool, "r%d", number)));
}

/* Where ants are scattered, those that are dropped are the last. */
static void	copy_room(t_colony *to, t_pool *pool, const t_edit *edit,
	int32_t room)
{
	const t_colony	*from = edit->colony;

	if (room == from->start)
		to->start = to->rooms;
	if (room == from->end)
		to->end = to->rooms;
	if (colony_has_ant(from, room) && (int64_t)to->placed.count < edit->ants)
		ft_ints_push(pool, &to->placed, to->rooms);
	if (colony_is_goal(from, room))
		ft_ints_push(pool, &to->goals, to->rooms);
	if (colony_cycle(from, room).size > 0)
		colony_add_cycle(to, pool, colony_cycle(from, room));
	colony_append_room(to, pool, new_name(edit, pool, room, to->rooms),
		colony_place(from, room));
	if (colony_has_tags(from))
		colony_tag_room(to, pool, *room_tags(from, room));
}

/* Returns each remaining room's number in the new colony. */
static int32_t	*copy_rooms(t_colony *to, t_pool *pool, const t_edit *edit)
{
	int32_t	*numbers;
	int32_t	room;

	numbers = (int32_t *)ft_alloc(pool, edit->colony->rooms, sizeof(*numbers));
	room = 0;
	while (room < edit->colony->rooms)
	{
		numbers[room] = to->rooms;
		if (edit->becomes[room] == room)
			copy_room(to, pool, edit, room);
		room++;
	}
	if (to->start == NO_ROOM)
		to->ants = (int64_t)to->placed.count;
	return (numbers);
}

/*
** Merging makes loops and repeats, which some schools forbid: they are left
** out.
*/
static void	copy_links(t_colony *to, t_pool *pool, const t_edit *edit,
	const int32_t *numbers)
{
	const t_colony	*from = edit->colony;
	int64_t			at;
	int32_t			a;
	int32_t			b;

	at = 0;
	while (at < (int64_t)from->tunnels.count / 2)
	{
		a = edit_room(edit, from->tunnels.at[2 * at]);
		b = edit_room(edit, from->tunnels.at[2 * at + 1]);
		if ((at < edit->dropped_links.first || at >= edit->dropped_links.end)
			&& a != NO_ROOM && b != NO_ROOM && a != b
			&& colony_index_tunnel(to, pool, numbers[a], numbers[b]))
		{
			colony_add_tunnel(to, pool, numbers[a], numbers[b]);
			if (colony_has_tags(from))
				flyin_tag_link(to, pool,
					resource_capacity(from, from->rooms + (int32_t)at));
		}
		at++;
	}
}

/* The edited colony, as a map. */
t_slice	edit_write(const t_edit *edit, t_pool *pool)
{
	t_colony	colony;
	t_writer	text;

	colony_open(&colony, pool);
	colony.ants = edit->ants;
	colony.colours = edit->colony->colours;
	copy_links(&colony, pool, edit, copy_rooms(&colony, pool, edit));
	ft_writer_open(&text, pool, FT_KEEP);
	map_write(&colony, &text, ft_string(""));
	return (ft_written(&text));
}
