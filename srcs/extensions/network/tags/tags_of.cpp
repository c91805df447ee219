/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tags_of.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/network.h"

/* A value that is the default is left out. */
t_tag_values	tags_of_room(const t_colony *colony, int32_t room)
{
	const int32_t	capacity = resource_capacity(colony, room);
	t_tag_values	values;

	ft_zero(&values, sizeof(values));
	values.of[TAG_CLOSES] = colony_closing(colony, room);
	if (room == colony->start)
		return (values);
	values.of[TAG_ANTS] = colony_ants_in(colony, room);
	if (colony_is_exit(colony, room))
		values.of[TAG_EXIT] = capacity;
	else if (capacity > ft_max(1, values.of[TAG_ANTS]))
		values.of[TAG_CAPACITY] = capacity;
	return (values);
}

t_tag_values	tags_of_way(const t_colony *colony, int32_t resource)
{
	const t_tunnel_tags	*tags = tunnel_tags(colony, resource);
	t_tag_values		values;

	ft_zero(&values, sizeof(values));
	if (tags->capacity > 1)
		values.of[TAG_CAPACITY] = tags->capacity;
	if (tags->transit[1] > 1)
		values.of[TAG_TURNS] = tags->transit[1];
	values.of[TAG_ONE_WAY] = UNLIMITED;
	return (values);
}
