/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   view.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:09:07 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 07:09:07 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "page.h"

static int64_t	text_size(const t_view *view)
{
	size_t	size;
	int32_t	room;

	size = view->comments.size + view->colony->cycle_digits.size;
	room = 0;
	while (room < view->colony->names.count)
		size += colony_name(view->colony, room++).size;
	return ((int64_t)size);
}

static bool	within(t_io *io, int64_t count, const char *things, int limit)
{
	if (count <= limit)
		return (true);
	return (ft_refuse(io, "%l %s are more than the %d that a page holds; "
			"lem-in check takes any size", count, things, limit));
}

/* The log is not looked at: whoever fills it stops at VIEW_LOG_LIMIT. */
bool	view_fits(const t_view *view, t_io *io)
{
	const t_colony	*colony = view->colony;

	return (within(io, colony->names.count, "rooms", VIEW_ROOM_LIMIT)
		&& within(io, (int64_t)colony->tunnels.count / 2, "tunnels",
			VIEW_TUNNEL_LIMIT)
		&& within(io, text_size(view), "bytes of names, comments and cycles",
			VIEW_TEXT_LIMIT));
}

static void	put_run(t_writer *out, const t_run *run)
{
	ft_print(out, "\"legal\":%s,\"proved\":%s,\"optimum\":%l,\n",
		json_bool(run->legal), json_bool(run->proved), run->optimum);
	ft_print(out, "\"foul\":{\"turn\":%l,\"ant\":%d,\"room\":%d},\n",
		run->foul_turn, run->foul_ant, run->foul_room);
	ft_print(out, "\"verdict\":");
	json_text(out, run->verdict);
	ft_print(out, ",\n\"log\":");
	json_ints(out, &run->log);
}

void	view_write(const t_view *view, t_writer *out)
{
	const t_colony	*colony = view->colony;

	ft_put(out, page_before_run());
	ft_print(out, "{\"ants\":%l,\"letter\":\"%c\",\"start\":%d,\"end\":%d,\n",
		colony->ants, view->ant_letter, colony->start, colony->end);
	rooms_write(out, view);
	ft_print(out, "\"tunnels\":");
	json_ints(out, &colony->tunnels);
	ft_print(out, ",\n\"comments\":");
	json_text(out, view->comments);
	ft_print(out, ",\n");
	put_run(out, view->run);
	ft_print(out, "}\n");
	ft_put(out, page_after_run());
}
