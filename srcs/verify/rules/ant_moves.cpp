/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ant_moves.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

static bool	is_legal_step(t_replay *replay, t_ant_move move)
{
	const t_colony	*colony = replay->colony;
	const int32_t	rival = replay->rooms[move.to].newcomer;

	if (move.from & MOVED)
		return (foul(replay, move, "moves twice, the second time to %q",
				room_name(replay, move.to)));
	if (move.from == colony->end)
		return (foul(replay, move, "leaves the end for %q",
				room_name(replay, move.to)));
	if (!graph_links(&replay->checker->graph, move.from, move.to))
		return (foul(replay, move, "has no tunnel from %q to %q",
				room_name(replay, move.from), room_name(replay, move.to)));
	if (colony_walled(colony, move.to, replay->score.turns + 1))
		return (foul(replay, move, "enters %q, which is walled",
				room_name(replay, move.to)));
	if (rival)
		return (foul(replay, move, "enters %q, where %c%d is",
				room_name(replay, move.to), replay->letter, rival));
	if (move.from == colony->start && move.to == colony->end
		&& colony->narrow_direct && replay->direct_moves > 0)
		return (foul(replay, move, "is the second ant in the tunnel to %q",
				room_name(replay, move.to)));
	return (true);
}

static void	make_move(t_replay *replay, t_ant_move move)
{
	const t_colony	*colony = replay->colony;

	replay->in_start += (move.to == colony->start)
		- (move.from == colony->start);
	replay->in_end += move.to == colony->end;
	*ant_position(replay, move.ant) = move.to;
	log_move(replay, move);
	if (move.from == colony->start && move.to == colony->end)
	{
		replay->direct_moves++;
		return ;
	}
	*ant_position(replay, move.ant) |= MOVED;
	*(t_ant_move *)ft_bytes_extend(replay->checker->pool, &replay->turn,
		sizeof(move)) = move;
	if (!colony_is_terminal(colony, move.to))
		replay->rooms[move.to].newcomer = move.ant;
}

/* What can be told from one move alone. The rest waits for the turn's end. */
bool	play_ant_move(t_replay *replay, t_ant_move move)
{
	move.from = *ant_position(replay, move.ant);
	if (!is_legal_step(replay, move))
		return (false);
	make_move(replay, move);
	return (true);
}
