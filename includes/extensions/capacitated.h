/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   capacitated.h                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef CAPACITATED_H
# define CAPACITATED_H

# include "core/solution.h"
# include "core/zones.h"

/*
** The fewest turns where zones and links have capacities and zones take time to
** enter: the quickest-flow problem. It is the textbook's primal-dual method for
** a minimum-cost flow, and the plain relative of the one in disjoint.h.
**
** A flow of k units whose routes' lengths sum to C, repeated turn after turn,
** brings the drones home in ceil((drones + C) / k) - 1 turns. Units are added
** along shortest augmenting paths until a path is too long to save a turn.
** docs/flyin.md has the rules, and docs/algorithm.md the reasoning.
*/

/*
** Of `routes` that are equally long, those with more priority zones come first.
** Their drones are not yet assigned. `tolls` has one for each resource.
*/
typedef struct s_quickest_flow
{
	int64_t		turns;
	t_routes	*routes;
	int64_t		*tolls;
}	t_quickest_flow;

/* False where no route leads from start to end. */
bool	capacitated_solve(t_quickest_flow *flow, t_pool *pool,
			const t_colony *colony);

#endif
