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
	ft_put_json(out, colony_name(&run->map.colony, room));
}

static void	put_place(t_writer *out, const t_judgement *run, int32_t room)
{
	const t_place	place = colony_place(&run->map.colony, room);

	ft_print(out, "%l,%l", place.x, place.y);
}

static void	put_cycle(t_writer *out, const t_judgement *run, int32_t room)
{
	ft_put_json(out, colony_cycle(&run->map.colony, room));
}

/* An array for each thing that is known of the rooms, and a comma after it. */
void	rooms_write(t_writer *out, const t_judgement *run)
{
	const t_colony	*colony = &run->map.colony;

	ft_print(out, "\"names\":");
	json_array(out, run, put_name, colony->rooms);
	ft_print(out, ",\n\"places\":");
	json_array(out, run, put_place, colony->rooms);
	ft_print(out, ",\n\"cycles\":");
	json_array(out, run, put_cycle, colony_changes(colony) * colony->rooms);
	ft_print(out, ",\n\"placed\":");
	json_ints(out, colony->placed.at, colony->placed.count);
	ft_print(out, ",\n\"goals\":");
	json_ints(out, colony->goals.at, colony->goals.count);
	ft_print(out, ",\n");
}
