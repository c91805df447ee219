/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   playback.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "playback.h"

/*
** On routes, each stop holds one group, and in Fly-in one more may be in flight
** to it. On paths, each room holds one, and each path sends one more. In a
** schedule, ants go back into the start only once a wall has cleared it, so
** they never outnumber the rooms, though as many again may be leaving it.
*/
static size_t	most_groups(const t_plan *plan)
{
	if (plan->kind == PLAN_ROUTES)
		return (2 * plan->as.routes->rooms.count);
	if (plan->kind == PLAN_PATHS)
		return (plan->colony->rooms + plan->as.paths->count);
	return (2 * (size_t)plan->colony->rooms);
}

t_playback	*plan_play(const t_plan *plan, t_pool *pool)
{
	const size_t	most = most_groups(plan);
	t_playback		*playback;

	playback = (t_playback *)ft_alloc_zero(pool, 1, sizeof(t_playback));
	playback->plan = plan;
	playback->groups = (t_group *)ft_alloc(pool, most, sizeof(t_group));
	playback->moves.moves = (t_move *)ft_alloc(pool, most, sizeof(t_move));
	if (plan->kind == PLAN_PATHS)
		successors_build(playback, pool);
	if (plan->kind == PLAN_SCHEDULE && plan->frees_first)
		playback->rooms = (t_room_state *)ft_alloc_zero(pool,
				plan->colony->rooms, sizeof(t_room_state));
	return (playback);
}

bool	plan_next_turn(t_playback *playback, t_turn *turn)
{
	if (playback->turn == playback->plan->turns)
		return (false);
	playback->turn++;
	playback->moves.count = 0;
	if (playback->plan->kind == PLAN_ROUTES)
		play_routes_turn(playback);
	else if (playback->plan->kind == PLAN_PATHS)
		play_paths_turn(playback);
	else
		play_schedule_turn(playback);
	groups_settle(playback);
	*turn = playback->moves;
	return (true);
}

/* Among ants only a direct tunnel is wide, and then it is the only route. */
void	plan_put_turns(const t_plan *plan, t_pool *pool,
	const t_move_writer *writer)
{
	t_playback	*playback;
	t_turn		turn;

	if (plan->kind == PLAN_ROUTES && !plan->colony->flyin
		&& plan->as.routes->at[0].width == 1)
	{
		moves_put_routes(writer, pool, plan->as.routes, plan->turns);
		return ;
	}
	playback = plan_play(plan, pool);
	while (plan_next_turn(playback, &turn))
		moves_put_turn(writer, turn);
}
