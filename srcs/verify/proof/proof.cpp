/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   proof.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "verifiers.h"

/* A resource's tolls add up. */
static bool	add_amount(const t_checker *checker, const t_token *token,
	t_tolls *tolls)
{
	const t_colony	*colony = checker->colony;
	const t_named	named = moves_find_rooms(colony, token->room);
	int32_t			resource;

	if (!tolls->amounts)
		tolls->amounts = (int64_t *)ft_alloc_zero(checker->pool,
				colony_resources(colony), sizeof(int64_t));
	resource = named.to;
	if (named.from != NO_ROOM && named.to != NO_ROOM)
		resource = colony_way(colony, named.from, named.to).resource;
	if (resource < 0 || token->number < 0
		|| token->number > colony->ants - tolls->amounts[resource])
		return (error_set(checker->error, ERROR_INVALID, "proof: %q is not a "
				"known %s with a toll from 0 to the number of %ss", token->text,
				checker->nouns->resource, checker->nouns->ant));
	tolls->amounts[resource] += token->number;
	return (true);
}

/* A turn past any that is swept need not be told from a later one. */
static bool	add_room_turn(const t_checker *checker, const t_token *token,
	t_tolls *tolls)
{
	const t_colony	*colony = checker->colony;
	const int32_t	room = names_find(colony->names, token->room);

	if (token->kind != TOKEN_TIMED_TOLL || room == NO_ROOM || token->number < 0
		|| colony_is_terminal(colony, room))
		return (error_set(checker->error, ERROR_INVALID,
				"proof: %q is not #toll ROOM @TURN, with a known room that is "
				"neither the start nor the end", token->text));
	if ((int64_t)(tolls->room_turns.size / sizeof(int64_t)) >= colony->ants
		+ MOST_REPEATS)
		return (error_set(checker->error, ERROR_INVALID, "proof: the tolls are "
				"not fewer than the %l ants", colony->ants));
	*(int64_t *)ft_bytes_extend(checker->pool,
		&tolls->room_turns, sizeof(int64_t)) = ft_min(token->number,
			INT32_MAX) * colony->rooms + room;
	return (true);
}

/*
** The first toll settles the kind of proof. Walls only slow ants down, so a
** proof for the still colony holds for the changing one too.
*/
bool	proof_add_toll(const t_checker *checker, const t_token *token,
	t_tolls *tolls)
{
	const t_colony	*colony = checker->colony;

	if (colony->is_directed)
		return (add_toll_span(checker, token->text, tolls));
	if (colony->start == NO_ROOM
		|| colony->end == NO_ROOM || tolls->room_turns.size > 0
		|| (token->kind == TOKEN_TIMED_TOLL && proof_is_timed(colony, tolls)))
		return (add_room_turn(checker, token, tolls));
	if (token->kind == TOKEN_TIMED_TOLL)
		return (error_set(checker->error, ERROR_INVALID, "proof: %q has a "
				"turn, where this proof needs an amount", token->text));
	return (add_amount(checker, token, tolls));
}

bool	proof_is_timed(const t_colony *colony, const t_tolls *tolls)
{
	return (!tolls->amounts && colony_is_timed(colony));
}

bool	check_proof(const t_checker *checker, const t_tolls *tolls,
	int64_t turns)
{
	const int64_t	*amounts = tolls->amounts;

	if (checker->colony->is_directed)
		return (check_network_proof(checker, &tolls->spans, turns));
	if (proof_is_timed(checker->colony, tolls))
		return (check_timed_proof(checker, &tolls->room_turns, turns));
	if (!amounts)
		amounts = (int64_t *)ft_alloc_zero(checker->pool,
				colony_resources(checker->colony), sizeof(int64_t));
	return (check_still_proof(checker, amounts, turns));
}
