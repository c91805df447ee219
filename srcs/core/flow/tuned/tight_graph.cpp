/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tight_graph.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:37:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:37:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "push_relabel.h"

static void	forget_scans(t_forest *forest)
{
	int	bucket;

	forest->queue.count = 0;
	forest->deferred = 0;
	bucket = BUCKETS;
	while (bucket-- > 0)
		forest->buckets[bucket].count = 0;
}

/* A root has only one half. The other keeps its tree, as a mark of absence. */
static void	dissolve_forests(t_search *search)
{
	t_half	*half;
	int32_t	node;

	node = search->network.graph.size;
	while (node-- > 0)
	{
		half = search->nodes[node].half;
		if (half[OUT].tree != NO_TREE && tree_root(half[OUT].tree) != NO_ROOT)
			leave_tree(search, half + OUT, OUT);
		if (half[IN].tree != NO_TREE && tree_root(half[IN].tree) != NO_ROOT)
			leave_tree(search, half + IN, IN);
	}
	search->batch_done = search->batch.count;
	forget_scans(search->forests + OUT);
	forget_scans(search->forests + IN);
}

static void	add_if_tight(t_matcher *matcher, int kind, int32_t from, int32_t to)
{
	const t_half	*own = matcher->search->nodes[from].half + kind;
	const t_half	*other = matcher->search->nodes[to].half + !kind;
	int32_t			cost;

	cost = 1;
	if (from == to)
		cost = search_free_cost(matcher->search, from);
	if (own->tree == NO_TREE && other->tree == NO_TREE
		&& own->potential + other->potential == cost)
		matcher->tight[kind].to[matcher->tight[kind].first[from + 1]++] = to;
}

static void	copy_kind(t_matcher *matcher, t_search *search, int kind)
{
	const t_graph	*graph = &search->network.graph;
	t_graph			*tight;
	int32_t			node;
	int32_t			arc;

	tight = matcher->tight + kind;
	tight->size = graph->size;
	tight->first = (int32_t *)ft_alloc_zero(search->pool, graph->size + 1,
			sizeof(int32_t));
	tight->to = (int32_t *)ft_alloc(search->pool,
			(size_t)graph->first[graph->size] + graph->size, sizeof(int32_t));
	matcher->mates[kind] = (int32_t *)ft_alloc(search->pool, graph->size,
			sizeof(int32_t));
	node = -1;
	while (++node < graph->size)
	{
		tight->first[node + 1] = tight->first[node];
		arc = graph->first[node];
		while (arc < graph->first[node + 1])
			add_if_tight(matcher, kind, node, graph->to[arc++]);
		add_if_tight(matcher, kind, node, node);
		matcher->mates[kind][node] = search->nodes[node].half[kind].mate;
	}
}

void	matcher_open(t_matcher *matcher, t_search *search)
{
	int32_t	node;

	ft_zero(matcher, sizeof(*matcher));
	matcher->search = search;
	dissolve_forests(search);
	copy_kind(matcher, search, OUT);
	copy_kind(matcher, search, IN);
	node = search->network.graph.size;
	search->arcs_scanned += 2 * (int64_t)search->network.graph.first[node];
	matcher->labels = (int32_t *)ft_alloc(search->pool, node, sizeof(int32_t));
	ft_ints_reserve(search->pool, &matcher->queue, node);
	while (node-- > 0)
	{
		if (matcher->mates[OUT][node] == NO_MATE)
			ft_ints_push(search->pool, &matcher->active, node);
	}
}
