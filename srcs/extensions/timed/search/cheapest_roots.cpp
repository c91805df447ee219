/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cheapest_roots.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cheapest.h"

/* The farthest ant comes first, since the nearer ones can fit in around it. */
static void	list_finishes(t_cheapest *search)
{
	const t_timed_network	*net = search->net;
	int64_t					*keys;
	int32_t					root;
	size_t					at;

	keys = (int64_t *)ft_alloc(net->pool, net->finishes.count, sizeof(int64_t));
	at = net->finishes.count;
	while (at-- > 0)
	{
		root = net->finishes.at[at] * search->layers + net->horizon;
		keys[at] = (int64_t)(search->layers + search->labels[root].potential)
			<< 32 | root;
	}
	ft_sort(keys, net->finishes.count);
	while (++at < net->finishes.count)
		ft_ints_push(net->pool, &search->roots,
			(int32_t)(keys[at] & INT32_MAX));
	ft_free(net->pool, keys);
}

void	list_roots(t_cheapest *search)
{
	const t_timed_network	*net = search->net;
	int32_t					turn;
	int32_t					arc;

	list_finishes(search);
	turn = 0;
	while (net->sink != NO_ROOM && turn < net->horizon + net->is_folded)
	{
		arc = net->graph.first[net->sink];
		while (arc < net->graph.first[net->sink + 1]
			&& !colony_walled(net->colony, net->sink, turn + 1))
			ft_ints_push(net->pool, &search->roots, net->graph.to[arc++]
				* search->layers + turn);
		turn++;
	}
}
