/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walkers.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef WALKERS_H
# define WALKERS_H

# include "core/graph.h"
# include "maze/maze.h"

/* The ways through a maze or a map: the shortest, and those of five walkers. */

typedef enum e_walker
{
	WALKER_SHORTEST,
	WALKER_TREMAUX,
	WALKER_LEFT_HAND,
	WALKER_RIGHT_HAND,
	WALKER_DEAD_END_FILLING,
	WALKER_RANDOM_MOUSE,
	WALKER_COUNT
}	t_walker;

/* Is told each place that a walker steps into. */
typedef void	(*t_step_listener)(void *context, int32_t place);

/*
** What is walked: the cells of a `maze`, or else the rooms of a `colony`.
** Either is a place, whose arcs are in clockwise order. `reverse` has each
** arc's opposite, where the rooms have coordinates. `on_step` may be NULL.
*/
typedef struct s_passages
{
	t_pool			*pool;
	const t_maze	*maze;
	t_colony		*colony;
	t_graph			graph;
	int32_t			*reverse;
	int32_t			places;
	int32_t			start;
	uint64_t		seed;
	t_step_listener	on_step;
	void			*context;
}	t_passages;

void		passages_of_maze(t_passages *passages, t_pool *pool,
				const t_maze *maze);
void		passages_of_colony(t_passages *passages, t_pool *pool,
				t_colony *colony);

const char	*walker_name(t_walker walker);

/* WALKER_COUNT where there is none. */
t_walker	walker_named(t_slice name);

/* A hand on the wall needs coordinates. Tremaux uses a colony's tunnels up. */
void		walker_run(t_walker walker, const t_passages *passages,
				t_trail *trail);

#endif
