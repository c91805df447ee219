/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   colony.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "colony.h"

void	colony_open(t_colony *colony, t_pool *pool)
{
	ft_zero(colony, sizeof(*colony));
	colony->start = NO_ROOM;
	colony->end = NO_ROOM;
	names_open(&colony->names, pool);
}

void	colony_add_tunnel(t_colony *colony, t_pool *pool, int32_t a, int32_t b)
{
	ft_ints_push(pool, &colony->tunnels, a);
	ft_ints_push(pool, &colony->tunnels, b);
}

t_slice	colony_name(const t_colony *colony, int32_t room)
{
	return (names_text(&colony->names, room));
}
