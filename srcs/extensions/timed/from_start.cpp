/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   from_start.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "expanded/expanded.h"

/*
** A turn of the unfolded network costs as much as so many folded searches of
** it.
*/
#define SEARCHES_A_TURN 4

/* A direct tunnel takes all ants when the end first opens, if they can wait. */
static bool	use_direct_tunnel(t_timed_network *net)
{
	t_schedule	*schedule;
	int32_t		turn;

	if (!graph_links(&net->graph, net->source,
			net->sink))
		return (false);
	turn = 1;
	while (turn <= net->period && colony_walled(net->colony, net->sink, turn))
		turn++;
	if (turn > net->period || turn > net->source_walled_at)
		return (false);
	schedule = (t_schedule *)ft_alloc_zero(net->pool, 1, sizeof(t_schedule));
	schedule->at = (t_itinerary *)ft_alloc_zero(net->pool, 1,
			sizeof(t_itinerary));
	schedule->count = 1;
	schedule->at->size = 2;
	schedule->at->turn = turn - 1;
	schedule->at->ants = (int32_t)net->colony->ants;
	ft_ints_push(net->pool, &schedule->rooms, net->source);
	ft_ints_push(net->pool, &schedule->rooms, net->sink);
	net->schedule = schedule;
	net->plan->turns = turn;
	report_ants_out(net->timed, turn, net->colony->ants);
	return (true);
}

/*
** Folding searches the whole period once for each turn of it, so it pays only
** where the ants need many periods.
*/
static bool	folding_pays(const t_timed_network *net, int64_t least)
{
	return (net->source_walled_at == NEVER_WALLED && least > net->period
		&& least > (int64_t)net->period * net->period / SEARCHES_A_TURN
		&& least <= most_turns(net)
		&& ft_max(net->period, 2) * net->graph.size <= TIMED_COSTED_LIMIT);
}

/* The fewest turns from a start to an end, past moving walls. */
bool	solve_from_start(t_timed_network *net)
{
	const int64_t	least = least_turns(net);

	if (least < 0)
		return (plan_refuse_no_route(net->plan));
	if (use_direct_tunnel(net))
		return (true);
	if (net->source_walled_at == NEVER_WALLED && !fits_fewest_moves(net->timed,
			least))
		return (false);
	if (folding_pays(net, least))
		return (solve_periodic(net));
	return (solve_earliest_arrival(net, least));
}
