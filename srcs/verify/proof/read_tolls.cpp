/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   read_tolls.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../rules/replay.h"

/*
** The room that the text names, as `to`. In Fly-in `a-b` names a link, and
** `from` is then set too. Returns the name that is unknown, if one is.
*/
t_slice	find_rooms(const t_colony *colony, t_slice text, t_ant_move *move)
{
	t_slice	first;

	first = ft_take(text, 0);
	if (colony->flyin && ft_find(text, '-') < text.size)
	{
		first = ft_take(text, ft_find(text, '-'));
		text = ft_drop(text, first.size + 1);
		move->from = names_find(colony->names, first);
		if (move->from == NO_ROOM)
			return (first);
	}
	move->to = names_find(colony->names, text);
	return (text);
}

/* A resource's tolls add up. */
static bool	add_amount(t_replay *replay, const t_token *token, t_tolls *tolls)
{
	const t_nouns	*nouns = colony_nouns(replay->colony);
	t_ant_move		named;
	int32_t			resource;

	if (!tolls->amounts)
		tolls->amounts = (int64_t *)ft_alloc_zero(replay->checker->pool,
				colony_resources(replay->colony), sizeof(int64_t));
	named = ant_move(0, NO_ROOM);
	find_rooms(replay->colony, token->room, &named);
	resource = named.to;
	if (named.from != NO_ROOM && named.to != NO_ROOM)
		resource = link_resource(replay->colony, named.from, named.to);
	if (resource < 0 || token->number < 0
		|| token->number > replay->colony->ants - tolls->amounts[resource])
		return (ft_fail(replay->checker->reason, "proof: %q is not a known %s "
				"with a toll from 0 to the number of %ss", token->text,
				nouns->resource, nouns->ant));
	tolls->amounts[resource] += token->number;
	return (true);
}

/* A turn past any that is swept need not be told from a later one. */
static bool	add_cell(t_replay *replay, const t_token *token, t_tolls *tolls)
{
	const t_colony	*colony = replay->colony;
	const int32_t	room = names_find(colony->names, token->room);

	if (token->kind != TOKEN_TIMED_TOLL || room == NO_ROOM || token->number < 0
		|| colony_is_terminal(colony, room))
		return (ft_fail(replay->checker->reason, "proof: %q is not #toll ROOM "
				"@TURN, with a known room that is neither the start nor the "
				"end", token->text));
	if ((int64_t)(tolls->cells.size / sizeof(int64_t)) + 1 >= colony->ants)
		return (ft_fail(replay->checker->reason, "proof: the tolls are not "
				"fewer than the %l ants", colony->ants));
	*(int64_t *)ft_bytes_extend(replay->checker->pool, &tolls->cells,
		sizeof(int64_t)) = ft_min(token->number, CELL_LIMIT) * colony->rooms
		+ room;
	return (true);
}

/*
** The first toll settles the kind of proof. Walls only slow ants down, so a
** proof for the still colony holds for the changing one too.
*/
bool	add_toll(t_replay *replay, const t_token *token, t_tolls *tolls)
{
	const t_colony	*colony = replay->colony;

	if (colony->start == NO_ROOM || colony->end == NO_ROOM
		|| tolls->cells.size > 0
		|| (colony_changes(colony) && token->kind == TOKEN_TIMED_TOLL
			&& !tolls->amounts))
		return (add_cell(replay, token, tolls));
	if (token->kind == TOKEN_TIMED_TOLL)
		return (ft_fail(replay->checker->reason, "proof: %q has a turn, where "
				"this proof needs an amount", token->text));
	return (add_amount(replay, token, tolls));
}
