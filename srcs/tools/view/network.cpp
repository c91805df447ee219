/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   network.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:39:07 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:39:07 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "page.h"

static void	put_transit(t_writer *out, const t_judgement *run, int32_t way)
{
	const t_colony	*colony = &run->map.colony;

	ft_put_number(out, tunnel_tags(colony, colony->rooms + way)->transit[1]);
}

static void	put_home(t_writer *out, const t_judgement *run, int32_t room)
{
	ft_put_number(out, colony_ants_in(&run->map.colony, room));
}

static void	put_exits(t_writer *out, const t_colony *colony)
{
	t_ints	exits;
	int32_t	room;

	ft_zero(&exits, sizeof(exits));
	room = -1;
	while (++room < colony->rooms)
	{
		if (colony_is_exit(colony, room))
			ft_ints_push(out->pool, &exits, room);
	}
	json_ints(out, exits.at, exits.count);
}

/* They are the colony's, whatever the run makes of it. */
static void	put_bottlenecks(t_writer *out, const t_judgement *run)
{
	t_bottleneck	*list;
	size_t			count;
	size_t			at;
	t_writer		words;

	count = 0;
	if (run->optimal_plan)
		count = bottlenecks_find(&list, run->optimal_plan);
	ft_writer_open(&words, out->pool, FT_KEEP);
	at = 0;
	while (at < count)
	{
		words.size = 0;
		bottleneck_print(&words, &run->map.colony, list + at,
			dialect_nouns(&run->map.dialect));
		if (at > 0)
			ft_put_char(out, ',');
		ft_print(out, "{\"resource\":%d,\"words\":%j}\n", list[at++].resource,
			ft_written(&words));
	}
}

void	network_write(t_writer *out, const t_judgement *run)
{
	const t_colony	*colony = &run->map.colony;

	ft_print(out, "\"network\":{\"moves\":%l,\"capacities\":",
		run->verdict.score.moves);
	capacities_write(out, run);
	ft_print(out, ",\n\"transits\":");
	json_array(out, run, put_transit, colony_resources(colony) - colony->rooms);
	ft_print(out, ",\n\"homes\":");
	json_array(out, run, put_home, colony->rooms);
	ft_print(out, ",\n\"closings\":");
	json_ints(out, colony->closings.at, colony->closings.count);
	ft_print(out, ",\n\"exits\":");
	put_exits(out, colony);
	ft_print(out, ",\n\"bottlenecks\":[");
	put_bottlenecks(out, run);
	ft_print(out, "]},\n");
}
