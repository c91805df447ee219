/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   zones.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:04:10 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:04:10 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/flyin.h"
#include "page.h"

static void	put_kind(t_writer *out, const t_judgement *run, int32_t room)
{
	ft_print(out, "\"%s\"",
		flyin_kind_names()[room_tags(&run->map.colony, room)->kind]);
}

static void	put_colour(t_writer *out, const t_judgement *run, int32_t room)
{
	const t_colony	*colony = &run->map.colony;
	const int32_t	colour = room_tags(colony, room)->colour;

	if (colour == NO_NAME)
		ft_put_json(out, ft_string(""));
	else
		ft_put_json(out, names_text(colony->colours, colour));
}

static void	put_capacity(t_writer *out, const t_judgement *run,
	int32_t resource)
{
	ft_put_number(out, resource_capacity(&run->map.colony, resource));
}

void	capacities_write(t_writer *out, const t_judgement *run)
{
	json_array(out, run, put_capacity, colony_resources(&run->map.colony));
}

/* What only Fly-in has. */
void	zones_write(t_writer *out, const t_judgement *run)
{
	const t_colony	*colony = &run->map.colony;

	ft_print(out, "\"zones\":{\"kinds\":");
	json_array(out, run, put_kind, colony->rooms);
	ft_print(out, ",\n\"colours\":");
	json_array(out, run, put_colour, colony->rooms);
	ft_print(out, ",\n\"capacities\":");
	capacities_write(out, run);
	ft_print(out, "},\n");
}
