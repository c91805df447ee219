/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   disjoint.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:32:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef DISJOINT_H
# define DISJOINT_H

# include "core/solution.h"

/*
** The fewest turns on a still colony: a minimum-cost flow with one unit through
** each room, by successive shortest augmenting paths. With C the sum of the
** first k paths' lengths, k routes need ceil((ants + C) / k) - 1 turns.
**
** An augmenting path may walk a route backwards, which cancels that tunnel and
** so counts -1. Here the second path, of length 3 - 1 + 3, reroutes the first:
**
**     one route               the second path          two routes
**
**     .--c---d--.             .->c-->d--.              .=>c==>d==.
**     |         |             |         v              |         v
**     S==>a====>b==>E         S   a<----b   E          S==>a     b==>E
**         |         |             |         ^              |         ^
**         '--e---f--'             '->e-->f--'              '=>e==>f=='
**
** docs/algorithm.md traces this map, and shows that no plan does better.
*/

/* An augmenting path has a length and sends ants, just as a route does. */
typedef t_route	t_path;

/* The ant in `from` now goes on to `to`. A step to itself frees the room. */
typedef struct s_step
{
	int32_t	from;
	int32_t	to;
}	t_step;

/*
** The augmenting paths, shortest first, each made of `steps`. Where a step does
** not begin at the room that the last one entered, the path has walked back
** from there, along an older route. In the drawing: S-c c-d d-b a-e e-f f-E.
*/
typedef struct s_paths
{
	t_path	*at;
	int32_t	count;
	t_step	*steps;
}	t_paths;

typedef struct s_flow_goal
{
	int64_t	max_routes;
	bool	wants_tolls;
	bool	wants_paths;
}	t_flow_goal;

/*
** The flow of the fewest units that reaches `turns`: as `paths` where the goal
** wants them, and else as `routes`. Their ants are not yet assigned.
**
** `tolls`, where wanted, has one for each room. A toll is the dual variable of
** the room's capacity, and together they prove that `turns` is the fewest.
** `arcs_scanned` measures the search's work.
*/
typedef struct s_flow
{
	int64_t		turns;
	t_routes	*routes;
	t_paths		*paths;
	int64_t		*tolls;
	int64_t		arcs_scanned;
}	t_flow;

/* False where no route leads from start to end. */
bool	disjoint_solve(t_flow *flow, t_pool *pool, const t_colony *colony,
			t_flow_goal goal);

#endif
