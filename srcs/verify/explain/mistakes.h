/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   mistakes.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef MISTAKES_H
# define MISTAKES_H

# include "explainer.h"

/*
** The known mistakes. One is named only where it reproduces the run: by a test
** of the run's own routes, or by making the mistake and getting their like.
*/

/*
** What a set of routes comes to at best: its `turns`, on k routes of length C.
*/
typedef struct s_yield
{
	int64_t	turns;
	int64_t	routes;
	int64_t	length;
}	t_yield;

/*
** `own` is the best plan on the run's tunnels. `used` counts the routes that
** the run sends ants on, from `fewest_ants` to `most_ants` each.
*/
typedef struct s_evidence
{
	t_explainer			*explainer;
	const t_explanation	*explanation;
	const t_plan		*optimal;
	const t_routes		*own;
	t_yield				own_yield;
	int64_t				used;
	int64_t				fewest_ants;
	int64_t				most_ants;
}	t_evidence;

/*
** Edmonds and Karp's maximum flow. A room on a route has its `previous` one,
** and `lasts` are those before the end. A search stands at the rooms that it
** can leave: each was reached from its `parent`, by entering the room `via`.
*/
typedef struct s_plain_flow
{
	const t_colony	*colony;
	t_graph			graph;
	int32_t			*previous;
	int32_t			*parent;
	int32_t			*via;
	t_ints			queue;
	t_ints			lasts;
	bool			is_reversed;
}	t_plain_flow;

/* It sorts the lengths. */
t_yield	yield_of_lengths(int64_t *lengths, size_t count, int64_t ants);
t_yield	yield_of_routes(const t_routes *routes, t_pool *pool, int64_t ants);
bool	is_like_own(const t_evidence *evidence, t_yield yield);

bool	uses_every_route(const t_evidence *evidence);
bool	augments_without_costs(const t_evidence *evidence, bool keeps_best);

/* It changes the walks' widths, so it comes after the tests that read those. */
bool	takes_routes_greedily(const t_evidence *evidence);

#endif
