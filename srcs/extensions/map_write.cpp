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

static void	write_room(const t_colony *colony, t_writer *out, int32_t room)
{
	const t_place	place = colony_place(colony, room);
	const t_slice	cycle = colony_cycle(colony, room);

	if (room == colony->start)
		ft_print(out, "##start\n");
	if (room == colony->end)
		ft_print(out, "##end\n");
	if (colony_has_ant(colony, room))
		ft_print(out, "##ant\n");
	if (colony_is_goal(colony, room))
		ft_print(out, "##goal\n");
	if (cycle.size > 0)
		ft_print(out, "##cycle %v\n", cycle);
	ft_print(out, "%v %l %l\n", colony_name(colony, room), place.x, place.y);
}

/*
** A colony with places as a map; the remark is its second and last line. Only
** Fly-in's syntax has tags.
*/
void	map_write(const t_colony *colony, t_writer *out, t_slice remark)
{
	int32_t	room;
	size_t	at;

	if (colony_has_tags(colony))
	{
		flyin_write(colony, out, remark);
		return ;
	}
	ft_print(out, "%l\n%v", colony->ants, remark);
	room = 0;
	while (room < colony->rooms)
		write_room(colony, out, room++);
	at = 0;
	while (at < colony->tunnels.count)
	{
		ft_print(out, "%v-%v\n", colony_name(colony, colony->tunnels.at[at]),
			colony_name(colony, colony->tunnels.at[at + 1]));
		at += 2;
	}
	ft_put(out, remark);
}
