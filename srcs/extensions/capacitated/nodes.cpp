/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   nodes.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

int32_t	node_in(int32_t room)
{
	return (2 * room);
}

int32_t	node_out(int32_t room)
{
	return (2 * room + 1);
}

int32_t	node_room(int32_t node)
{
	return (node / 2);
}

bool	node_is_out(int32_t node)
{
	return (node % 2 == 1);
}
