/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   map_write.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/flyin.h"
#include "extensions/maps.h"
#include "extensions/network.h"

static void	write_room(const t_colony *colony, t_writer *out, int32_t room)
{
	const t_place	place = colony_place(colony, room);
	const t_slice	cycle = colony_cycle(colony, room);
	t_tag_values	tags;

	if (room == colony->start)
		ft_print(out, "##start\n");
	if (room == colony->end)
		ft_print(out, "##end\n");
	if (colony_has_ant(colony, room) && !colony->is_directed)
		ft_print(out, "##ant\n");
	if (colony_is_goal(colony, room))
		ft_print(out, "##goal\n");
	if (cycle.size > 0)
		ft_print(out, "##cycle %v\n", cycle);
	ft_print(out, "%v %l %l", colony_name(colony, room), place.x, place.y);
	if (colony->is_directed)
	{
		tags = tags_of_room(colony, room);
		tags_write(out, &tags);
	}
	ft_put_char(out, '\n');
}

/* Whether the next tunnel of a network is this one's way back, and alike. */
static bool	leads_both_ways(const t_colony *colony, int32_t resource)
{
	const int32_t		*ends = resource_ends(colony, resource);
	const t_tunnel_tags	*tags = tunnel_tags(colony, resource);

	return (resource + 1 < colony_resources(colony) && ends[0] == ends[3]
		&& ends[1] == ends[2] && tags[0].capacity == tags[1].capacity
		&& tags[0].transit[1] == tags[1].transit[1]);
}

/* Returns how many tunnels the line stands for. */
static int32_t	write_link(const t_colony *colony, t_writer *out,
	int32_t resource)
{
	const bool		is_pair = colony->is_directed
		&& leads_both_ways(colony, resource);
	t_tag_values	tags;

	resource_put(out, colony, resource);
	if (colony->is_directed)
	{
		tags = tags_of_way(colony, resource);
		if (is_pair)
			tags.of[TAG_ONE_WAY] = 0;
		tags_write(out, &tags);
	}
	ft_put_char(out, '\n');
	return (1 + is_pair);
}

/* A colony with places as a map; the remark is its second and last line. */
void	map_write(const t_colony *colony, t_writer *out, t_slice remark)
{
	int32_t	resource;

	if (colony_has_tags(colony) && !colony->is_directed)
	{
		flyin_write(colony, out, remark);
		return ;
	}
	ft_print(out, "%l\n%v", colony->ants, remark);
	resource = 0;
	while (resource < colony->rooms)
		write_room(colony, out, resource++);
	while (resource < colony->rooms + (int32_t)(colony->tunnels.count / 2))
		resource += write_link(colony, out, resource);
	ft_put(out, remark);
}
