/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   builder_zone.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:04:11 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:04:11 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/* Describes the room that was added last. The first two are the terminals. */
void	builder_zone(t_builder *builder)
{
	static const char	*colours[] = {"blue", "cyan", "orange", "gray"};
	static const char	*terminal_colours[] = {"green", "red"};
	const int32_t		room = builder->colony->rooms - 1;
	const char			*colour;
	t_room_tags			zone;

	colour = colours[builder->kind];
	zone.kind = builder->kind;
	zone.capacity = builder->capacity;
	if (room < 2)
	{
		colour = terminal_colours[room];
		zone.capacity = UNLIMITED;
	}
	zone.colour = flyin_colour(builder->colony, builder->pool,
			ft_string(colour));
	colony_tag_room(builder->colony, builder->pool, zone);
}
