/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   finish.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

static bool	leave_behind(t_replay *replay, t_ant_move left)
{
	replay->score.foul.turn = replay->score.turns + 1;
	replay->score.foul.ant = left.ant;
	replay->score.foul.room = left.to & ~IN_FLIGHT;
	return (false);
}

static bool	all_on_goals(t_replay *replay)
{
	t_ant_move	stay;

	stay.ant = 0;
	while (stay.ant++ < replay->colony->ants)
	{
		stay.to = *ant_position(replay, stay.ant);
		if (colony_is_goal(replay->colony, stay.to))
			continue ;
		ft_fail(replay->checker->reason, "turn %l: %c%d is left in %q, which "
			"is no goal", replay->score.turns, replay->letter, stay.ant,
			room_name(replay, stay.to));
		return (leave_behind(replay, stay));
	}
	return (true);
}

bool	replay_finish(t_replay *replay)
{
	const char	*where = "in";
	t_ant_move	left;

	if (replay->colony->end == NO_ROOM)
		return (all_on_goals(replay));
	if (replay->in_end == replay->colony->ants)
		return (true);
	left = first_ant(replay, replay->colony->end, false);
	if (left.to & IN_FLIGHT)
		where = "in flight to";
	ft_fail(replay->checker->reason, "turn %l: %c%d is left behind %s "
		"%q; %l of %l %ss reached the end", replay->score.turns,
		replay->letter, left.ant, where,
		room_name(replay, left.to & ~IN_FLIGHT), replay->in_end,
		replay->colony->ants, colony_nouns(replay->colony)->ant);
	return (leave_behind(replay, left));
}
