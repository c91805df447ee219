/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tunnel_index.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/colony.h"

/*
** The index is a set of names, each made of the bytes of two rooms' numbers.
** The lowest and the highest bit are set, so that it is a short name.
*/
static uint64_t	tunnel_key(const t_colony *colony, int32_t a, int32_t b)
{
	if (a < b && !colony->is_directed)
		return (tunnel_key(colony, b, a));
	return ((uint64_t)1 << 63 | (uint64_t)a << 32 | (uint64_t)b << 1 | 1);
}

/* Gives the tunnel the next number; false where it has one. */
bool	colony_index_tunnel(t_colony *colony, t_pool *pool, int32_t a,
	int32_t b)
{
	const uint64_t	key = tunnel_key(colony, a, b);
	t_name			name;

	if (!colony->tunnel_index)
		colony->tunnel_index = names_new(pool);
	name = names_prepare(colony->tunnel_index,
			ft_slice((const char *)&key, sizeof(key)));
	return (names_add(colony->tunnel_index, pool, &name));
}

/* The number that colony_index_tunnel gave it, or NO_TUNNEL. */
int32_t	colony_find_tunnel(const t_colony *colony, int32_t a, int32_t b)
{
	const uint64_t	key = tunnel_key(colony, a, b);

	if (!colony->tunnel_index)
		return (NO_TUNNEL);
	return (names_find(colony->tunnel_index,
			ft_slice((const char *)&key, sizeof(key))));
}
