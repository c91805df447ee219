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

	ants = 0;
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

int64_t	count_ants_with_goals(const t_timed_colony *timed)
{
	const t_colony	*colony = timed->colony;
	int32_t			*distances;
	t_ints			component;
	int64_t			count;
	size_t			at;

	distances = graph_nearest(&timed->graph, timed->plan->pool, NULL, 0);
	ft_zero(&component, sizeof(component));
	ft_ints_reserve(timed->plan->pool, &component, colony->rooms);
	count = 0;
	at = colony->placed.count;
	while (at-- > 0)
	{
		if (distances[colony->placed.at[at]] != UNREACHABLE)
			continue ;
		component.at[0] = colony->placed.at[at];
		component.count = 1;
		graph_breadth_first(&timed->graph, distances, &component);
		count += fewer_of_ants_and_goals(colony, &component);
	}
	ft_ints_free(timed->plan->pool, &component);
	ft_free(timed->plan->pool, distances);
	return (count);
}
