/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   shortest.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walking.h"

/* The two walkers that see the whole maze, and so take a shortest route. */

#define REACHED 0x01

static void	reach_neighbours(t_walking *walking, t_ints *queue)
{
	const t_passages	*passages = walking->passages;
	int32_t				next;
	int32_t				arc;

	arc = first_arc(passages, walking->place);
	while (arc < first_arc(passages, walking->place + 1))
	{
		next = arc_target(passages, arc++);
		if (next == NO_ROOM || walking->trail->marks[next])
			continue ;
		walking->trail->marks[next] = REACHED;
		walking->entered_from[next] = walking->place;
		ft_ints_push(passages->pool, queue, next);
	}
}

/* Breadth-first search over the places that have no mark yet. */
static void	search_places(const t_passages *passages, t_trail *trail)
{
	t_walking	walking;
	t_ints		queue;
	size_t		done;

	walking_open(&walking, passages, trail);
	ft_zero(&queue, sizeof(queue));
	ft_ints_push(passages->pool, &queue, passages->start);
	done = 0;
	while (done < queue.count && !is_exit(passages, walking.place))
	{
		walking.place = queue.at[done++];
		reach_neighbours(&walking, &queue);
	}
	ft_ints_free(passages->pool, &queue);
	walking_finish(&walking);
}

void	walk_shortest(const t_passages *passages, t_trail *trail)
{
	if (passages->maze)
		search_grid(passages, trail);
	else
		search_places(passages, trail);
	trail_walk_route(trail, passages);
}

/* Fills a dead end and the corridor to it. `ways` counts open arcs. */
static void	fill_from(const t_passages *passages, t_trail *trail, int32_t *ways,
	int32_t place)
{
	int32_t	next;
	int32_t	arc;

	while (ways[place] == 1 && place != passages->start
		&& !is_exit(passages, place))
	{
		ways[place] = 0;
		trail->marks[place] = MARK_GIVEN_UP;
		trail->walked++;
		arc = first_arc(passages, place);
		next = arc_target(passages, arc);
		while (next == NO_ROOM || trail->marks[next])
			next = arc_target(passages, ++arc);
		ways[next]--;
		place = next;
	}
}

/*
** Each filled place counts as a step. What is left is the route, with any loops
** on it, and the shortest way through that is taken.
*/
void	walk_filling(const t_passages *passages, t_trail *trail)
{
	int32_t	*ways;
	int32_t	place;

	ways = (int32_t *)ft_alloc(passages->pool, passages->places, sizeof(*ways));
	place = passages->places;
	while (place-- > 0)
		ways[place] = count_ways(passages, place);
	while (++place < passages->places)
		fill_from(passages, trail, ways, place);
	ft_free(passages->pool, ways);
	search_places(passages, trail);
	trail_walk_route(trail, passages);
}
