/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   places.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "colony.h"

t_place	place_at(int64_t x, int64_t y)
{
	t_place	place;

	place.x = x;
	place.y = y;
	return (place);
}

/* Places the room that was added last. */
void	colony_add_place(t_colony *colony, t_pool *pool, t_place place)
{
	*(t_place *)ft_bytes_extend(pool, &colony->places, sizeof(place)) = place;
}

t_place	colony_place(const t_colony *colony, int32_t room)
{
	return (((const t_place *)colony->places.data)[room]);
}

/* Adds a room named X_Y. Such a colony is only written, so no slot is taken. */
void	colony_add_cell(t_colony *colony, t_pool *pool, t_place place)
{
	char	text[2 * FT_NUMBER_SIZE + 1];
	t_name	name;
	size_t	size;

	size = ft_format_number(text, place.x);
	text[size++] = '_';
	size += ft_format_number(text + size, place.y);
	name = names_prepare(&colony->names, ft_slice(text, size));
	names_store(&colony->names, pool, &name);
	colony_add_place(colony, pool, place);
}
