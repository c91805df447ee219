/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   graph.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef GRAPH_H
# define GRAPH_H

# include "core/colony.h"

/* Adjacency lists in two flat arrays. A tunnel is an arc each way. */

# define NO_ARC -1
# define UNREACHABLE INT32_MAX

/* The neighbours of node n are to[first[n]] up to to[first[n + 1]]. */
typedef struct s_graph
{
	int32_t	*first;
	int32_t	*to;
	int32_t	size;
}	t_graph;

void	graph_build(t_graph *graph, t_pool *pool, const t_ints *tunnels,
			int32_t size);
void	graph_of_colony(t_graph *graph, t_pool *pool, const t_colony *colony);
void	graph_free(t_graph *graph, t_pool *pool);
int32_t	graph_arc(const t_graph *graph, int32_t a, int32_t b);
bool	graph_links(const t_graph *graph, int32_t a, int32_t b);
int32_t	*graph_nearest(const t_graph *graph, t_pool *pool,
			const int32_t *sources, size_t count);
int32_t	*graph_distances(const t_graph *graph, t_pool *pool, int32_t from);

/*
** Breadth-first search from the nodes in the queue, into those whose distance
** is UNREACHABLE. The queue has room for every node, and keeps all that were
** reached.
*/
void	graph_breadth_first(const t_graph *graph, int32_t *distances,
			t_ints *queue);

#endif
