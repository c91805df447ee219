/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   finish.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* The lowest ant that is neither in an exit nor on a goal; 0 for none. */
static int32_t	ant_left_behind(const t_replay *replay)
{
	const t_colony	*colony = replay->colony;
	int32_t			position;
	int64_t			ant;

	ant = 0;
	while (ant++ < colony->ants)
	{
		position = ant_position(replay, (int32_t)ant);
		if (position & IN_FLIGHT || (!colony_is_exit(colony, position)
				&& !colony_is_goal(colony, position)))
			return ((int32_t)ant);
	}
	return (0);
}

static int64_t	ants_out(const t_replay *replay)
{
	int64_t	ants;
	int32_t	room;

	ants = 0;
	room = replay->colony->rooms;
	while (room-- > 0)
	{
		if (colony_is_exit(replay->colony, room))
			ants += replay->room_loads[room];
	}
	return (ants);
}

static bool	say_left_behind(const t_replay *replay, t_foul left,
	bool is_in_flight)
{
	const t_checker	*checker = replay->checker;
	const t_colony	*colony = replay->colony;
	const char		*where = "in";
	const char		*aim = "the end";

	if (colony->goals.count > 0)
		return (error_set(checker->error, ERROR_UNFINISHED, "turn "
				"%l: %c%d is left in %q, which is no goal", left.turn - 1,
				checker->ant_letter, left.ant, room_name(replay, left.room)));
	if (is_in_flight)
		where = "in flight to";
	if (colony->is_directed)
		aim = "an exit";
	return (error_set(checker->error, ERROR_UNFINISHED,
			"turn %l: %c%d is left behind %s %q; %l of %l %ss reached %s",
			left.turn - 1, checker->ant_letter,
			ant_label(replay->score, left.ant), where,
			room_name(replay, left.room), ants_out(replay), colony->ants,
			checker->nouns->ant, aim));
}

bool	replay_finish(t_replay *replay)
{
	const int32_t	ant = ant_left_behind(replay);
	int32_t			position;

	if (ant == 0)
		return (true);
	position = ant_position(replay, ant);
	replay->score->foul.turn = replay->score->turns + 1;
	replay->score->foul.ant = ant;
	replay->score->foul.room = position & ~IN_FLIGHT;
	return (say_left_behind(replay, replay->score->foul, position & IN_FLIGHT));
}
