/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   wording.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "explainer.h"

/* A line with every room. */
void	say_whole_route(const t_explainer *explainer, int32_t walk)
{
	t_ints	rooms;

	ft_print(explainer->words, "route of %n:", (int64_t)walk_at(explainer,
			walk)->length, explainer->nouns->length);
	ft_zero(&rooms, sizeof(rooms));
	while (walk != NO_ROOM)
	{
		ft_ints_push(explainer->pool, &rooms, walk_at(explainer, walk)->room);
		walk = walk_at(explainer, walk)->parent;
	}
	while (rooms.count > 0)
	{
		ft_put_char(explainer->words, ' ');
		ft_put_escaped(explainer->words,
			colony_name(explainer->colony, rooms.at[--rooms.count]));
	}
	ft_ints_free(explainer->pool, &rooms);
}

/*
** Enough to find it by: its length and its first room, or else all its rooms.
*/
void	say_route(const t_explainer *explainer, int32_t walk)
{
	const t_walk_node	*route = walk_at(explainer, walk);
	const t_walk_node	*other;
	size_t				at;

	at = 0;
	while (at < explainer->routes.count)
	{
		other = walk_at(explainer, explainer->routes.at[at++]);
		if (other != route && other->ants > 0 && other->length == route->length
			&& other->first_room == route->first_room)
		{
			say_whole_route(explainer, walk);
			ft_put_char(explainer->words, ',');
			return ;
		}
	}
	ft_print(explainer->words, "route of %n through %q", (int64_t)route->length,
		explainer->nouns->length, colony_name(explainer->colony,
			route->first_room));
}

int32_t	count_routes(const t_explainer *explainer, t_route_test applies)
{
	int32_t	count;
	size_t	at;

	count = 0;
	at = 0;
	while (at < explainer->routes.count)
		count += applies(explainer, explainer->routes.at[at++]);
	return (count);
}

/* An indented line for each route that the test applies to, up to a limit. */
void	say_list(const t_explainer *explainer, t_route_test applies,
	t_route_words say)
{
	int32_t	count;
	size_t	at;

	count = 0;
	at = 0;
	while (at < explainer->routes.count && count < MOST_LISTED)
	{
		if (applies(explainer, explainer->routes.at[at]))
		{
			ft_print(explainer->words, "  ");
			say(explainer, explainer->routes.at[at]);
			ft_put_char(explainer->words, '\n');
			count++;
		}
		at++;
	}
	if (count_routes(explainer, applies) > count)
		ft_print(explainer->words, "  and %d more\n", count_routes(explainer,
				applies) - count);
}
