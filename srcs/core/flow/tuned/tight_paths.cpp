/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tight_paths.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:37:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:37:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "push_relabel.h"

/*
** Whether the copy has an augmenting path from this root:
**
**   OUT root --copy--> IN --matching--> OUT --copy--> IN root, with no mate
*/
static bool	ends_in_root(const t_matcher *matcher, int32_t from)
{
	while (from != NO_MATE && matcher->mates[OUT][from] != NO_MATE)
		from = matcher->search->nodes[matcher->mates[OUT][from]].half[IN].mate;
	return (from == NO_MATE);
}

static void	take_path(const t_matcher *matcher, int32_t from)
{
	const size_t	first_step = matcher->search->steps.size / sizeof(t_step);
	int32_t			to;
	int32_t			next;

	while (from != NO_MATE)
	{
		to = matcher->mates[OUT][from];
		next = matcher->search->nodes[to].half[IN].mate;
		match_halves(matcher->search, from, to);
		from = next;
	}
	record_path(matcher->search, first_step);
}

static void	matcher_close(t_matcher *matcher, t_pool *pool)
{
	graph_free(matcher->tight + OUT, pool);
	graph_free(matcher->tight + IN, pool);
	ft_free(pool, matcher->mates[OUT]);
	ft_free(pool, matcher->mates[IN]);
	ft_free(pool, matcher->labels);
	ft_ints_free(pool, &matcher->active);
	ft_ints_free(pool, &matcher->queue);
}

void	match_tight_arcs(t_search *search)
{
	t_matcher	matcher;
	int32_t		node;

	matcher_open(&matcher, search);
	matcher_run(&matcher);
	node = -1;
	while (++node < search->network.graph.size && !search_is_over(search))
	{
		if (search->nodes[node].half[OUT].mate == NO_MATE
			&& ends_in_root(&matcher, node))
			take_path(&matcher, node);
	}
	matcher_close(&matcher, search->pool);
	node = search->network.graph.size;
	while (node-- > 0)
	{
		if (search->nodes[node].half[OUT].mate == NO_MATE)
			plant_root(search, node, OUT);
		if (search->nodes[node].half[IN].mate == NO_MATE)
			plant_root(search, node, IN);
	}
}
