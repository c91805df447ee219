/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   rooms.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:09:07 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 07:09:07 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "page.h"

static void	put_name(t_writer *out, const t_judgement *run, int32_t room)
{
	json_text(out, colony_name(&run->map.colony, room));
}

static void	put_place(t_writer *out, const t_judgement *run, int32_t room)
{
	const t_place	place = colony_place(&run->map.colony, room);

	ft_print(out, "%l,%l", place.x, place.y);
}

static void	put_cycle(t_writer *out, const t_judgement *run, int32_t room)
{
	json_text(out, colony_cycle(&run->map.colony, room));
}

static void	put_toll(t_writer *out, const t_judgement *run, int32_t room)
{
	ft_put_number(out, run->tolls[room]);
}

/* An array for each thing that is known of the rooms, a comma after each. */
void	rooms_write(t_writer *out, const t_judgement *run)
{
	const char					*keys[] = {"names", "places", "cycles",
		"tolls"};
	static const t_room_field	put[] = {put_name, put_place, put_cycle,
		put_toll};
	const bool					known[] = {true, true,
		colony_changes(&run->map.colony), run->tolls != NULL};
	size_t						field;
	int32_t						room;

	field = 0;
	while (field < sizeof(keys) / sizeof(*keys))
	{
		ft_print(out, "\"%s\":[", keys[field]);
		room = 0;
		while (known[field] && room < run->map.colony.rooms)
		{
			if (room > 0)
				ft_put_char(out, ',');
			put[field](out, run, room++);
		}
		ft_print(out, "],\n");
		field++;
	}
}
