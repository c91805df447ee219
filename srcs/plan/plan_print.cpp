/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   plan_print.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "traffic.h"

/* Every ant crosses the direct tunnel, in the last turn. */
static void	print_rush(const t_plan *plan, t_move_writer *writer)
{
	int64_t	count;

	count = 1;
	while (count++ < plan->turns)
		moves_end_turn(writer);
	count = 0;
	while (count++ < plan->colony->ants)
		moves_put(writer, count, plan->colony->end);
	moves_end_turn(writer);
}

void	plan_print_moves(const t_plan *plan, t_pool *pool,
		t_move_writer *writer)
{
	if (plan->kind == PLAN_CHANGING && !plan->schedule.rush)
		schedule_print(plan, pool, writer);
	else if (plan->flow.at_once)
		print_rush(plan, writer);
	else if (plan->kind == PLAN_FEWEST_MOVES)
		overlay_print(plan, pool, writer);
	else
		march_print(plan, pool, writer);
}

void	plan_print_routes(const t_plan *plan, t_writer *out)
{
	const t_route	*route;
	int32_t			stop;

	route = plan->routes;
	while (route < plan->routes + plan->flow.path_count)
	{
		ft_print(out, "length=%d ants=%l rooms=%v", route->length, route->ants,
			colony_name(plan->colony, plan->colony->start));
		stop = route->first;
		while (stop < route->first + route->length)
			ft_print(out, " %v",
				colony_name(plan->colony, plan->stops.at[stop++]));
		ft_put_char(out, '\n');
		route++;
	}
}

void	plan_print_summary(const t_plan *plan, t_writer *out)
{
	ft_print(out, "turns=%l moves=%l routes=", plan->turns, plan->moves);
	if (plan->kind == PLAN_ROUTES)
		ft_print(out, "%d\n", plan->flow.path_count);
	else
		ft_print(out, "-\n");
}
