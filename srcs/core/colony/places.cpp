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

#include "core/colony.h"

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

/*
** Adds a room whose name is known to be new. It cannot be found by that name,
** so this is for a colony that is solved or written, and not checked against.
*/
void	colony_append_room(t_colony *colony, t_pool *pool, t_slice name,
	t_place place)
{
	const t_name	prepared = names_prepare(colony->names, name);

	names_append(colony->names, pool, &prepared);
	colony->rooms++;
	colony_add_place(colony, pool, place);
}

/* Appends a room named X_Y. */
void	colony_add_cell(t_colony *colony, t_pool *pool, t_place place)
{
	char	text[2 * FT_NUMBER_SIZE + 1];
	size_t	size;

	size = ft_format_number(text, place.x);
	text[size++] = '_';
	size += ft_format_number(text + size, place.y);
	colony_append_room(colony, pool, ft_slice(text, size), place);
}
