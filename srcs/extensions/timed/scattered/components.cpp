/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   components.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "horizons.h"

static int64_t	fewer_of_ants_and_goals(const t_colony *colony,
	const t_ints *rooms)
{
	int64_t	ants;
	int64_t	goals;
	size_t	at;

	ants = colony->ants * (colony->start != NO_ROOM);
	goals = 0;
	at = rooms->count;
	while (at-- > 0)
	{
		ants += ft_binary_search(colony->placed.at, colony->placed.count,
				rooms->at[at]) >= 0;
		goals += colony_is_goal(colony, rooms->at[at]);
	}
	return (ft_min(ants, goals));
}

/*
** With no sources, every distance begins as UNREACHABLE. Where no ant is
** placed, the first one's origin is the start, and stands for them all.
*/
int64_t	count_ants_with_goals(const t_timed_colony *timed)
{
	const t_colony	*colony = timed->colony;
	int32_t			*distances;
	t_ints			component;
	int64_t			count;
	int64_t			ant;

	distances = graph_nearest(&timed->graph, timed->plan->pool, NULL, 0);
	ft_zero(&component, sizeof(component));
	ft_ints_reserve(timed->plan->pool, &component, colony->rooms);
	count = 0;
	ant = ft_max(1, colony->placed.count);
	while (ant > 0)
	{
		component.at[0] = colony_origin(colony, ant--);
		component.count = 1;
		if (distances[component.at[0]] != UNREACHABLE)
			continue ;
		graph_breadth_first(&timed->graph, distances, &component);
		count += fewer_of_ants_and_goals(colony, &component);
	}
	ft_ints_free(timed->plan->pool, &component);
	ft_free(timed->plan->pool, distances);
	return (count);
}
