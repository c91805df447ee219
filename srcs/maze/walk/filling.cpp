/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   filling.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walking.h"

/*
** Fills a dead end, and the corridor that leads to it. `ways` counts open arcs.
*/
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
