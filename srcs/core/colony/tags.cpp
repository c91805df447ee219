/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tags.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/tags.h"

bool	colony_has_tags(const t_colony *colony)
{
	return (colony->room_tags.size > 0);
}

void	colony_tag_room(t_colony *colony, t_pool *pool, t_room_tags tags)
{
	*(t_room_tags *)ft_bytes_extend(pool, &colony->room_tags,
		sizeof(tags)) = tags;
}

void	colony_tag_tunnel(t_colony *colony, t_pool *pool, t_tunnel_tags tags)
{
	*(t_tunnel_tags *)ft_bytes_extend(pool, &colony->tunnel_tags,
		sizeof(tags)) = tags;
}

t_room_tags	*room_tags(const t_colony *colony, int32_t room)
{
	return ((t_room_tags *)colony->room_tags.data + room);
}

t_tunnel_tags	*tunnel_tags(const t_colony *colony, int32_t resource)
{
	return ((t_tunnel_tags *)colony->tunnel_tags.data
		+ (resource - colony->rooms));
}
