/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   zones.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/zones.h"

void	zones_open(t_colony *colony, t_pool *pool)
{
	colony->flyin = (t_zones *)ft_alloc_zero(pool, 1, sizeof(t_zones));
	colony->flyin->colours = names_new(pool);
}

/* Describes the room that was added last. */
void	zones_add(t_colony *colony, t_pool *pool, t_zone zone)
{
	*(t_zone *)ft_bytes_extend(pool, &colony->flyin->zones,
		sizeof(zone)) = zone;
}

/* The colour's number, which is new at its first mention. */
int32_t	zones_colour(t_colony *colony, t_pool *pool, t_slice name)
{
	const t_name	prepared = names_prepare(colony->flyin->colours, name);

	names_add(colony->flyin->colours, pool, &prepared);
	return (names_find_prepared(colony->flyin->colours, &prepared));
}

t_zone	colony_zone(const t_colony *colony, int32_t room)
{
	return (((const t_zone *)colony->flyin->zones.data)[room]);
}

int32_t	colony_turns_into(const t_colony *colony, int32_t room)
{
	if (colony->flyin && colony_zone(colony, room).kind == ZONE_RESTRICTED)
		return (2);
	return (1);
}
