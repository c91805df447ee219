/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   print_arrivals.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "data.h"

/* Returns the exits. The prefix keeps a name like =A1 from being a formula. */
static t_ints	print_header(t_writer *out, const t_plan *plan)
{
	t_ints	exits;
	int32_t	room;

	ft_zero(&exits, sizeof(exits));
	ft_print(out, "turn\tfinished");
	room = -1;
	while (++room < plan->colony->rooms)
	{
		if (!colony_is_exit(plan->colony, room))
			continue ;
		ft_print(out, "\texit:%v", colony_name(plan->colony, room));
		ft_ints_push(plan->pool, &exits, room);
	}
	ft_put_char(out, '\n');
	return (exits);
}

static int64_t	ants_on_goals(const t_colony *colony)
{
	int64_t	ants;
	size_t	at;

	ants = 0;
	at = 0;
	while (at < colony->goals.count)
		ants += colony_ants_in(colony, colony->goals.at[at++]);
	return (ants);
}

/* Returns how many more have finished. An ant may step off a goal again. */
static int64_t	count_arrivals(const t_colony *colony, t_turn turn,
	int64_t *entered)
{
	const t_move	*move;
	int64_t			more;

	more = 0;
	while (turn.count-- > 0)
	{
		move = turn.moves + turn.count;
		if (move->turns_left > 0)
			continue ;
		entered[move->to] += move->count;
		more += (int64_t)move->count * (colony_is_exit(colony, move->to)
				+ colony_is_goal(colony, move->to)
				- colony_is_goal(colony, move->from));
	}
	return (more);
}

static void	print_totals(t_writer *out, const t_ints *exits,
	const int64_t *entered)
{
	size_t	at;

	at = 0;
	while (at < exits->count)
		ft_print(out, "\t%l", entered[exits->at[at++]]);
	ft_put_char(out, '\n');
}

void	print_arrivals(t_writer *out, const t_plan *plan)
{
	const t_ints	exits = print_header(out, plan);
	t_playback		*playback;
	t_turn			turn;
	int64_t			*entered;
	int64_t			finished;

	entered = (int64_t *)ft_alloc_zero(plan->pool, plan->colony->rooms,
			sizeof(int64_t));
	finished = ants_on_goals(plan->colony);
	playback = plan_play(plan);
	while (plan_next_turn(playback, &turn))
	{
		finished += count_arrivals(plan->colony, turn, entered);
		ft_print(out, "%l\t%l", playback->turn, finished);
		print_totals(out, &exits, entered);
	}
}
