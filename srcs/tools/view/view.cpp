/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   view.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:09:07 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:07 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "page.h"

static bool	within(t_error *error, size_t count, const char *things, int limit)
{
	return (count <= (size_t)limit
		|| error_set(error, ERROR_TOO_LARGE_TO_SHOW, "the map has more than "
			"the %d %s that a page holds", limit, things));
}

bool	view_fits(const t_map *map, t_error *error)
{
	const t_colony	*colony = &map->colony;
	size_t			text;

	text = map->comments.size + colony->cycle_digits.size
		+ names_size(colony->names);
	if (colony->colours)
		text += names_size(colony->colours);
	return (within(error, colony->rooms, "rooms", VIEW_ROOM_LIMIT)
		&& within(error, colony->tunnels.count / 2,
			"tunnels", VIEW_TUNNEL_LIMIT) && within(error, text,
			"bytes of names, comments and cycles", VIEW_TEXT_LIMIT));
}

static void	put_verdict(t_writer *out, const t_verdict *verdict)
{
	const t_foul	foul = verdict->score.foul;
	t_writer		line;

	ft_print(out, "\"legal\":%s,\"proved\":%s,\"optimum\":%l,\n",
		ft_json_bool(verdict_passes(verdict)), ft_json_bool(verdict->proved),
		verdict->optimum);
	ft_print(out, "\"solvable\":%s,\n", ft_json_bool(verdict->solvable));
	ft_print(out, "\"foul\":{\"turn\":%l,\"ant\":%d,\"room\":%d},\n",
		foul.turn, foul.ant, foul.room);
	ft_writer_open(&line, out->pool, FT_KEEP);
	verdict_print(verdict, &line);
	ft_print(out, "\"verdict\":");
	ft_put_json(out, ft_written(&line));
	ft_print(out, ",\n");
}

static void	put_comparison(t_writer *out, const t_judgement *run)
{
	ft_print(out, "\"explanation\":%j,\n\"optimalLog\":",
		ft_written(&run->explanation.words));
	json_ints(out, run->optimal_log.entries.at, run->optimal_log.legal);
	ft_print(out, ",\n");
}

void	view_write(const t_judgement *run, t_writer *out)
{
	const t_colony	*colony = &run->map.colony;

	ft_put(out, page_before_run());
	ft_print(out, "{\"ants\":%l,\"letter\":\"%c\",\"start\":%d,\"end\":%d,\n",
		colony->ants, run->map.dialect.ant_letter, colony->start, colony->end);
	rooms_write(out, run);
	tolls_write(out, run);
	if (colony->is_directed)
		network_write(out, run);
	else if (colony_has_tags(colony))
		zones_write(out, run);
	ft_print(out, "\"tunnels\":");
	json_ints(out, colony->tunnels.at, colony->tunnels.count);
	ft_print(out, ",\n\"comments\":");
	ft_put_json(out, ft_slice(run->map.comments.data, run->map.comments.size));
	ft_print(out, ",\n");
	put_verdict(out, &run->verdict);
	put_comparison(out, run);
	ft_print(out, "\"isOwnPlan\":%s,\n\"log\":",
		ft_json_bool(run->is_own_plan));
	json_ints(out, run->log.entries.at, run->log.legal);
	ft_print(out, "}\n");
	ft_put(out, page_after_run());
}
