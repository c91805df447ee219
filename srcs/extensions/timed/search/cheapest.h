/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cheapest.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef CHEAPEST_H
# define CHEAPEST_H

# include "../expanded/expanded.h"

/*
** Successive shortest paths, a vertex at a time, on the arcs that intervals.h
** describes. A move costs 1. In a folded network a wait costs 1 too, and so
** does each turn before an ant leaves the source.
**
** An arc's reduced cost is its cost, plus the potential of its tail, less that
** of its head. It is never negative, and an arc on which it is 0 is tight.
** Paths of tight arcs are taken for as long as there are any, and then
** Dijkstra's search raises the cost.
*/

# define NO_NODE -1

/* The distance of a node that was labelled, but never expanded. */
# define UNTRIED 2147483646

/*
** A node is a vertex that lacks an ant, numbered room * layers + turn. The
** search came to it from the node `parent`, by looking at the vertex `sender`.
*/
typedef struct s_label
{
	int32_t	potential;
	int32_t	distance;
	int32_t	parent;
	int32_t	sender;
}	t_label;

/*
** `roots` are the vertices that an ant may finish from, and `supply` is one
** more node, which stands for every ant that is not yet routed. The roots share
** the `root_potential`, unless all must be served: then each has its own.
**
** Nodes at the distance `level` wait on the `stack`, and those beyond it in the
** `frontier`. All are `labelled`. `current` is being expanded, and `offer` is
** its distance plus its potential. Labels are `stale` once a path has been
** taken.
*/
typedef struct s_cheapest
{
	t_timed_network	*net;
	int32_t			layers;
	int32_t			supply;
	t_label			*labels;
	t_ints			roots;
	size_t			next_root;
	int32_t			root_potential;
	t_ints			stack;
	t_ints			frontier;
	t_ints			labelled;
	int32_t			level;
	int32_t			current;
	int32_t			offer;
	bool			is_stale;
}	t_cheapest;

/* The network is empty. Closing gives the memory back. */
void		cheapest_open(t_cheapest *search, t_timed_network *net);
void		cheapest_close(t_cheapest *search);

/* Finds the next path. Its cost, up to the root, is -`root_potential`. */
bool		cheapest_find(t_cheapest *search);
void		cheapest_augment(t_cheapest *search);

t_vertex	vertex_of_node(const t_cheapest *search, int32_t node);
void		list_roots(t_cheapest *search);
void		relax_sender(t_cheapest *search, t_vertex sender, int32_t cost);
void		relax_node(t_cheapest *search, int32_t node);

#endif
