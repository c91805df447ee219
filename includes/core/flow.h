/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flow.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FLOW_H
# define FLOW_H

# include "core/plan.h"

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

/*
** Both fill an open plan in; false where no route leads from start to end. The
** plain one is the textbook's, and the tuned one is the same method made fast.
*/
bool	solve_plain(t_plan *plan);
bool	solve_tuned(t_plan *plan);

/* For the fewest moves: the plan's turns and tolls, and the paths or NULL. */
t_paths	*tuned_augmenting_paths(t_plan *plan);

#endif
