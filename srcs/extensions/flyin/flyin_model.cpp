/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_model.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/flyin.h"

const char *const	*flyin_kind_names(void)
{
	static const char *const	names[] = {"normal", "priority", "restricted",
		"blocked", NULL};

	return (names);
}

int32_t	flyin_colour(t_colony *colony, t_pool *pool, t_slice name)
{
	t_name	prepared;

	if (!colony->colours)
		colony->colours = names_new(pool);
	prepared = names_prepare(colony->colours, name);
	names_add(colony->colours, pool, &prepared);
	return (names_find_prepared(colony->colours, &prepared));
}

void	flyin_tag_link(t_colony *colony, t_pool *pool, int32_t capacity)
{
	static const int32_t	turns_into[] = {1, 1, 2, CLOSED};
	const int32_t			*ends = colony->tunnels.at + colony->tunnels.count
		- 2;
	t_tunnel_tags			tags;

	tags.capacity = capacity;
	tags.transit[0] = turns_into[room_tags(colony, ends[0])->kind];
	tags.transit[1] = turns_into[room_tags(colony, ends[1])->kind];
	colony_tag_tunnel(colony, pool, tags);
}
