/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   exits.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/tags.h"

bool	colony_is_exit(const t_colony *colony, int32_t room)
{
	return (room == colony->end || (colony->is_directed
			&& room_tags(colony, room)->kind == ROOM_EXIT));
}
