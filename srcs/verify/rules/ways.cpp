/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ways.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

/* A network's long tunnels are long by themselves, and not by a room's kind. */
static bool	foul_spelling(t_replay *replay, t_ant_move move, t_way way)
{
	const t_nouns	*nouns = replay->checker->nouns;
	const t_slice	from = room_name(replay, move.from);
	const t_slice	to = room_name(replay, move.to);

	if (replay->colony->is_directed && way.transit > 1)
		return (foul(replay, move, "goes from %q to %q in one turn, where the "
				"tunnel takes %d; the first names both its rooms", from, to,
				way.transit));
	if (replay->colony->is_directed)
		return (foul(replay, move, "stops in the tunnel from %q to %q, which "
				"takes one turn", from, to));
	if (way.transit > 1)
		return (foul(replay, move, "enters the restricted %s %q in one turn; "
				"the first of its two turns names the %s", nouns->room, to,
				nouns->tunnel));
	return (foul(replay, move, "stops on the %s to %q, which is not a "
			"restricted %s", nouns->tunnel, to, nouns->room));
}

static bool	foul_no_way(t_replay *replay, t_ant_move move)
{
	const t_nouns	*nouns = replay->checker->nouns;
	const t_slice	from = room_name(replay, move.from);
	const t_slice	to = room_name(replay, move.to);

	if (move.from == move.to)
		return (foul(replay, move, "is in %q already; %s that waits is left "
				"out of the line", to, nouns->an_ant));
	if (!graph_links(&replay->checker->graph, move.from, move.to))
		return (foul(replay, move, "has no %s from %q to %q", nouns->tunnel,
				from, to));
	if (replay->colony->is_directed)
		return (foul(replay, move, "goes from %q to %q, against a one-way "
				"tunnel", from, to));
	return (foul(replay, move, "enters the blocked %s %q", nouns->room, to));
}

/* A way of several turns is entered by naming its tunnel, and no other is. */
bool	may_take(t_replay *replay, t_ant_move move, t_way way,
	bool names_tunnel)
{
	if (way.transit == CLOSED)
		return (foul_no_way(replay, move));
	if (names_tunnel != (way.transit > 1))
		return (foul_spelling(replay, move, way));
	if (colony_walled(replay->colony, move.to,
			replay->score->turns + way.transit))
		return (foul(replay, move, "enters %q, which is walled",
				room_name(replay, move.to)));
	return (true);
}
