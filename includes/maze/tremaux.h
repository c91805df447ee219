/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tremaux.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef TREMAUX_H
# define TREMAUX_H

# include "core/graph.h"

# define GIVEN_UP INT32_MAX

/*
** Tremaux's walk. The walker sees one room, and marks a passage each time that
** it walks it: never one with two marks; back, when a new passage leads to a
** known room; else an unmarked one at random, or failing that the one with one.
**
** Each room's neighbours are shuffled as far as it has `tried` them, and the
** marks follow from that. A room's first passage is the way in, with one mark
** until the walker leaves by it and the room is GIVEN_UP: by then all of its
** passages have two. Any other passage that is yet to be tried has none.
** `back_to` is the room to go back to, where that is the next step.
*/
typedef struct s_walk
{
	t_graph		graph;
	int32_t		*tried;
	t_random	random;
	int32_t		start;
	int32_t		end;
	int32_t		room;
	int32_t		back_to;
	int64_t		walked;
}	t_walk;

/* Uses the colony's tunnels up. */
void	tremaux_open(t_walk *walk, t_pool *pool, t_colony *colony,
			uint64_t seed);
bool	tremaux_step(t_walk *walk);
int32_t	tremaux_way_in(const t_walk *walk, int32_t room);

#endif
