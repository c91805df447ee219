/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_write.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "flyin_parser.h"

/* `*opened` says whether the line has had its `[`. */
static void	begin_tag(t_writer *out, bool *opened, const char *name)
{
	if (*opened)
		ft_print(out, " %s=", name);
	else
		ft_print(out, " [%s=", name);
	*opened = true;
}

/* Only those that differ from the default. */
static void	write_zone_tags(const t_colony *colony, t_writer *out, int32_t room)
{
	const t_room_tags	zone = *room_tags(colony, room);
	bool				opened;

	opened = false;
	if (zone.kind != ROOM_NORMAL)
	{
		begin_tag(out, &opened, "zone");
		ft_print(out, "%s", flyin_kind_names()[zone.kind]);
	}
	if (zone.colour != NO_NAME)
	{
		begin_tag(out, &opened, "color");
		ft_put(out, names_text(colony->colours, zone.colour));
	}
	if (zone.capacity > 1 && !colony_is_terminal(colony, room))
	{
		begin_tag(out, &opened, "max_drones");
		ft_put_number(out, zone.capacity);
	}
	if (opened)
		ft_put_char(out, ']');
}

static void	write_zone(const t_colony *colony, t_writer *out, int32_t room)
{
	const t_place	place = colony_place(colony, room);

	if (room == colony->start)
		ft_print(out, "start_");
	if (room == colony->end)
		ft_print(out, "end_");
	ft_print(out, "hub: %v %l %l", colony_name(colony, room), place.x, place.y);
	write_zone_tags(colony, out, room);
}

static void	write_link(const t_colony *colony, t_writer *out, int32_t link)
{
	ft_print(out, "connection: ");
	resource_put(out, colony, link);
	if (resource_capacity(colony, link) > 1)
		ft_print(out, " [max_link_capacity=%d]", resource_capacity(colony,
				link));
}

void	flyin_write(const t_colony *colony, t_writer *out, t_slice remark)
{
	int32_t	resource;

	ft_print(out, "%v%s: %l\n", remark, COUNT_WORD, colony->ants);
	resource = 0;
	while (resource < colony_resources(colony))
	{
		if (resource < colony->rooms)
			write_zone(colony, out, resource);
		else
			write_link(colony, out, resource);
		ft_put_char(out, '\n');
		resource++;
	}
}
