/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   playback.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/playback.h"

t_playback	*plan_play(const t_plan *plan)
{
	t_playback	*playback;
	size_t		most;

	playback = (t_playback *)ft_alloc_zero(plan->pool, 1, sizeof(t_playback));
	playback->plan = plan;
	most = plan->player->open(playback);
	playback->groups = (t_group *)ft_alloc(plan->pool, most, sizeof(t_group));
	playback->moves.moves = (t_move *)ft_alloc(plan->pool, most,
			sizeof(t_move));
	return (playback);
}

/* The next `count` ants become a group, still in the start. */
t_group	*group_depart(t_playback *playback, int32_t count)
{
	t_group	*group;

	group = playback->groups + playback->group_count++;
	group->move.ant = playback->departed + 1;
	group->move.count = count;
	group->move.from = playback->plan->colony->start;
	group->move.turns_left = 0;
	group->move.was_under_way = false;
	playback->departed += count;
	return (group);
}

/* Lists the group's move among this turn's, if it begins or ends in it. */
void	group_move(t_playback *playback, const t_group *group)
{
	const t_move	*move = &group->move;

	if (move->to != move->from
		&& (!move->was_under_way || move->turns_left == 0))
		playback->moves.moves[playback->moves.count++] = *move;
}

/* Each group that has arrived is where it went. Those at the end are done. */
static void	settle_groups(t_playback *playback)
{
	t_group	*group;
	size_t	kept;

	kept = 0;
	group = playback->groups;
	while (group < playback->groups + playback->group_count)
	{
		if (group->move.turns_left == 0)
			group->move.from = group->move.to;
		if (group->move.from != playback->plan->colony->end)
			playback->groups[kept++] = *group;
		group++;
	}
	playback->group_count = kept;
}

bool	plan_next_turn(t_playback *playback, t_turn *turn)
{
	if (playback->turn == playback->plan->turns)
		return (false);
	playback->turn++;
	playback->moves.count = 0;
	playback->plan->player->play_turn(playback);
	settle_groups(playback);
	*turn = playback->moves;
	return (true);
}
