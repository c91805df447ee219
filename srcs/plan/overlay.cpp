/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   overlay.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "traffic.h"

/* Puts a new ant on the root of each path that is still in use. */
static void	depart(t_overlay *overlay, const t_plan *plan, int64_t turn)
{
	const t_step	*steps = (const t_step *)plan->flow.steps.data;
	t_walker		*walker;
	int32_t			index;

	index = 0;
	while (index < plan->flow.path_count && plan->uses[index] > turn)
	{
		walker = overlay->crowd.walkers + overlay->crowd.count++;
		walker->ant = ++overlay->crowd.departed;
		walker->at = steps[flow_path(&plan->flow, index++).first_step].from;
	}
}

static void	choose_ways(t_overlay *overlay, int64_t turn)
{
	t_walker	*walker;
	int32_t		number;

	number = 0;
	while (number < overlay->crowd.count)
	{
		walker = overlay->crowd.walkers + number++;
		walker->to = signs_read(overlay, walker->at, turn);
		overlay->junctions[walker->to].taker = number;
	}
}

/* An ant with an empty room ahead leads; each that takes its place follows. */
static void	print_queues(const t_overlay *overlay, t_move_writer *writer)
{
	const t_walker	*walker;
	int32_t			leader;
	int32_t			number;

	leader = 0;
	while (leader < overlay->crowd.count)
	{
		number = ++leader;
		if (overlay->junctions[overlay->crowd.walkers[number - 1].to].occupied)
			continue ;
		while (number)
		{
			walker = overlay->crowd.walkers + number - 1;
			moves_put(writer, walker->ant, overlay->flow->rooms.at[walker->to]);
			number = overlay->junctions[walker->at].taker;
		}
	}
	moves_end_turn(writer);
}

/* Makes the moves, and drops the ants that have arrived. */
static void	settle(t_overlay *overlay, int32_t end)
{
	t_walker	*walker;
	t_walker	*kept;
	t_junction	*entered;

	walker = overlay->crowd.walkers;
	while (walker < overlay->crowd.walkers + overlay->crowd.count)
		overlay->junctions[walker++->at].occupied = false;
	kept = overlay->crowd.walkers;
	walker = kept;
	while (walker < overlay->crowd.walkers + overlay->crowd.count)
	{
		walker->at = walker->to;
		entered = overlay->junctions + walker->at;
		entered->taker = 0;
		entered->occupied = overlay->flow->rooms.at[walker->at] != end;
		if (entered->occupied)
			*kept++ = *walker;
		walker++;
	}
	overlay->crowd.count = (int32_t)(kept - overlay->crowd.walkers);
}

/* Lays the time-shifted paths over each other. No ant ever waits on its way. */
void	overlay_print(const t_plan *plan, t_pool *pool, t_move_writer *writer)
{
	t_overlay	overlay;
	int64_t		turn;

	ft_zero(&overlay, sizeof(overlay));
	signs_put_up(&overlay, pool, plan);
	overlay.crowd.walkers = (t_walker *)ft_alloc(pool, plan->flow.rooms.count,
			sizeof(t_walker));
	turn = 0;
	while (turn < plan->turns)
	{
		depart(&overlay, plan, turn);
		choose_ways(&overlay, turn++);
		print_queues(&overlay, writer);
		settle(&overlay, plan->colony->end);
	}
}
