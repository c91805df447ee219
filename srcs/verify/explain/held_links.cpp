/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   held_links.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "explainer.h"

/* The moves of the turn at `entry`, which is taken past it. */
static t_turn	logged_turn(const int32_t **entry, t_move *moves,
	int32_t *rooms)
{
	t_turn	turn;
	t_move	*move;

	turn.moves = moves;
	turn.count = 0;
	while (*(*entry)++ != 0)
	{
		move = moves + turn.count++;
		move->ant = (*entry)[-1];
		move->count = 1;
		move->from = rooms[move->ant];
		move->to = *(*entry)++;
		move->turns_left = move->to < 0;
		if (move->to < 0)
			move->to = LOG_TAKEOFF - move->to;
		rooms[move->ant] = move->to;
	}
	return (turn);
}

static bool	is_legal_if_held(const t_judgement *judgement, t_pool *pool)
{
	const t_colony	*colony = &judgement->map.colony;
	const int32_t	*entry = judgement->log.entries.at;
	t_second_replay	second;
	int64_t			ant;

	ft_zero(&second, sizeof(second));
	error_open(&second.error, pool);
	checker_open(&second.checker, pool, &judgement->map, &second.error);
	second.checker.holds_links = true;
	second.replay = replay_new(&second.checker, &second.score, &second.log);
	second.moves = (t_move *)ft_alloc(pool, colony->ants, sizeof(t_move));
	second.rooms = (int32_t *)ft_alloc(pool, colony->ants + 1, sizeof(int32_t));
	ant = colony->ants;
	while (ant > 0)
		second.rooms[ant--] = colony->start;
	while (entry < judgement->log.entries.at + judgement->log.legal)
	{
		if (!replay_turn(second.replay, logged_turn(&entry, second.moves,
					second.rooms)))
			return (false);
	}
	return (true);
}

/*
** A link that is held passes half as many drones. To stay with whole numbers,
** all else is doubled. The walked tunnels lead the way that they were flown.
*/
static int64_t	turns_if_held(t_explainer *explainer)
{
	t_colony		walked;
	t_plan			plan;
	t_tunnel_tags	*link;
	int32_t			at;

	colony_of_walks(&walked, explainer);
	walked.ants *= 2;
	at = colony_resources(&walked);
	while (at-- > walked.rooms)
	{
		link = tunnel_tags(&walked, at);
		if (link->transit[1] == 1)
			link->capacity = (int32_t)ft_min(UNLIMITED,
					2 * (int64_t)link->capacity);
	}
	while (at >= 0)
	{
		room_tags(&walked, at)->capacity = (int32_t)ft_min(UNLIMITED,
			2 * (int64_t)room_tags(&walked, at)->capacity);
		at--;
	}
	plan_make(&plan, explainer->pool, &walked, plan_default_goal());
	return (plan.turns);
}

/* Whether holding links accounts for all that the schedule loses. */
bool	explain_held_links(t_explainer *explainer, const t_judgement *judgement)
{
	if (!colony_has_tags(explainer->colony)
		|| judgement->verdict.score.turns > turns_if_held(explainer)
		|| !is_legal_if_held(judgement, explainer->pool))
		return (false);
	ft_print(explainer->words, "The schedule loses %n: into a restricted zone, "
		"a connection is used only every second turn.\n",
		judgement->explanation.schedule, "turn");
	return (true);
}
