/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   link_index.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/colony.h"

/*
** The index is a set of names, each made of the bytes of two rooms' numbers.
** The lowest and the highest bit are set, so that it is a short name.
*/
static uint64_t	link_key(int32_t a, int32_t b)
{
	return ((uint64_t)1 << 63 | (uint64_t)ft_max(a, b) << 32
		| (uint64_t)ft_min(a, b) << 1 | 1);
}

/* Gives the link the next number; false where it has one, in either order. */
bool	colony_index_link(t_colony *colony, t_pool *pool, int32_t a, int32_t b)
{
	const uint64_t	key = link_key(a, b);
	t_name			name;

	if (!colony->link_index)
		colony->link_index = names_new(pool);
	name = names_prepare(colony->link_index, ft_slice((const char *)&key,
				sizeof(key)));
	return (names_add(colony->link_index, pool, &name));
}

/* The number that colony_index_link gave it, or NO_LINK. */
int32_t	colony_find_link(const t_colony *colony, int32_t a, int32_t b)
{
	const uint64_t	key = link_key(a, b);

	if (!colony->link_index)
		return (NO_LINK);
	return (names_find(colony->link_index, ft_slice((const char *)&key,
				sizeof(key))));
}
