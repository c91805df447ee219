/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   bisection_open.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "bisection.h"

#define IS_ORIGIN 1
#define IS_FINISH 2

static void	mark_rooms(uint8_t *marks, const t_ints *rooms, uint8_t mark)
{
	size_t	at;

	at = 0;
	while (at < rooms->count)
		marks[rooms->at[at++]] |= mark;
}

/* Given time, the ants of a connected part can fill any of its goals. */
static int64_t	pairs_among(const t_ints *rooms, const uint8_t *marks)
{
	int64_t	origins;
	int64_t	finishes;
	size_t	at;

	origins = 0;
	finishes = 0;
	at = rooms->count;
	while (at-- > 0)
	{
		origins += (marks[rooms->at[at]] & IS_ORIGIN) != 0;
		finishes += (marks[rooms->at[at]] & IS_FINISH) != 0;
	}
	return (ft_min(origins, finishes));
}

/* Uses the search's distances and queue up. */
static int64_t	count_pairs(t_interval_search *search)
{
	const t_timed_network	*net = search->net;
	uint8_t					*marks;
	int64_t					pairs;
	int32_t					room;

	marks = (uint8_t *)ft_alloc_zero(net->pool, net->graph.size, 1);
	mark_rooms(marks, &net->origins, IS_ORIGIN);
	mark_rooms(marks, &net->finishes, IS_FINISH);
	room = net->graph.size;
	while (room-- > 0)
		search->distance[room] = UNREACHABLE;
	pairs = 0;
	while (++room < net->graph.size)
	{
		if (search->distance[room] != UNREACHABLE)
			continue ;
		search->queue.at[0] = room;
		search->queue.count = 1;
		graph_breadth_first(&net->graph, search->distance, &search->queue);
		pairs += pairs_among(&search->queue, marks);
	}
	ft_free(net->pool, marks);
	return (pairs);
}

/*
** In the map's order, ants would take the goals of those listed next, and push
** them ever further off. A fixed shuffle keeps the output the same.
*/
static void	shuffle_finishes(t_ints *order, const t_timed_network *net)
{
	t_random	random;
	size_t		other;

	random.state = 1;
	while (order->count < net->finishes.count)
	{
		other = ft_random_below(&random, order->count + 1);
		ft_ints_push(net->pool, order, 0);
		order->at[order->count - 1] = order->at[other];
		order->at[other] = net->finishes.at[order->count - 1];
	}
}

bool	bisection_open(t_bisection *bisection, t_timed_network *net)
{
	int64_t	pairs;
	size_t	at;

	ft_zero(bisection, sizeof(*bisection));
	bisection->too_short = -1;
	bisection->partial = (t_schedule *)ft_alloc_zero(net->pool, 1,
			sizeof(t_schedule));
	shuffle_finishes(&bisection->order, net);
	network_reset(net, 0);
	intervals_open(&bisection->search, net);
	at = net->finishes.count;
	while (at-- > 0)
		bisection->least_turns = ft_max(bisection->least_turns,
				bisection->search.distance[net->finishes.at[at]]);
	pairs = count_pairs(&bisection->search);
	return (pairs == net->colony->ants || refuse_stranded(net, pairs));
}
