/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   colony.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/colony.h"

void	colony_open(t_colony *colony, t_pool *pool)
{
	ft_zero(colony, sizeof(*colony));
	colony->start = NO_ROOM;
	colony->end = NO_ROOM;
	colony->names = names_new(pool);
}

/* False where the name is taken. */
bool	colony_add_room(t_colony *colony, t_pool *pool, const t_name *name)
{
	if (!names_add(colony->names, pool, name))
		return (false);
	colony->rooms++;
	return (true);
}

void	colony_add_tunnel(t_colony *colony, t_pool *pool, int32_t a, int32_t b)
{
	ft_ints_push(pool, &colony->tunnels, a);
	ft_ints_push(pool, &colony->tunnels, b);
}

t_slice	colony_name(const t_colony *colony, int32_t room)
{
	return (names_text(colony->names, room));
}

bool	colony_is_terminal(const t_colony *colony, int32_t room)
{
	return (room == colony->start || room == colony->end);
}
