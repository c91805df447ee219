/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   move_rules.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "replay.h"

static bool	is_legal_step(t_replay *replay, t_move move)
{
	const t_colony	*colony = replay->colony;
	const int32_t	rival = replay->berths[move.to].newcomer;

	if (move.from & MOVED)
		return (foul(replay, move, "moves twice, the second time to %q",
				room_name(replay, move.to)));
	if (move.from == colony->end)
		return (foul(replay, move, "leaves the end for %q",
				room_name(replay, move.to)));
	if (!graph_links(&replay->checker->graph, move.from, move.to))
		return (foul(replay, move, "has no tunnel from %q to %q",
				room_name(replay, move.from), room_name(replay, move.to)));
	if (colony_walled(colony, move.to, replay->checker->run->turns + 1))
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

/* An entry over the limit tells the caller that the log is cut short. */
void	log_entry(t_replay *replay, int32_t entry)
{
	t_run	*run;

	run = replay->checker->run;
	if (run->log_limit > 0 && run->log.count <= run->log_limit)
		ft_ints_push(replay->checker->pool, &run->log, entry);
}

static void	make_move(t_replay *replay, t_move move)
{
	const t_colony	*colony = replay->colony;

	replay->in_start += (move.to == colony->start)
		- (move.from == colony->start);
	replay->in_end += move.to == colony->end;
	*ant_entry(replay, move.ant) = move.to;
	log_entry(replay, move.ant);
	log_entry(replay, move.to);
	if (move.from == colony->start && move.to == colony->end)
	{
		replay->direct_moves++;
		return ;
	}
	*ant_entry(replay, move.ant) |= MOVED;
	*(t_move *)ft_bytes_extend(replay->checker->pool, &replay->turn,
		sizeof(move)) = move;
	if (is_ordinary(replay, move.to))
		replay->berths[move.to].newcomer = move.ant;
}

/* What can be told from one move alone. The rest waits for the turn's end. */
bool	play_move(t_replay *replay, const t_token *token)
{
	t_move	move;

	move.ant = 0;
	move.from = NO_ROOM;
	move.to = NO_ROOM;
	if (token->kind == TOKEN_STRAY)
		return (foul(replay, move, "%q is not a move", token->text));
	move.to = names_find(&replay->colony->names, token->room);
	if (token->number < 1 || token->number > replay->colony->ants)
		return (foul(replay, move, "%q moves an ant that is not among the %l",
				token->text, replay->colony->ants));
	move.ant = (int32_t)token->number;
	if (move.to == NO_ROOM)
		return (foul(replay, move, "enters unknown room %q", token->room));
	move.from = *ant_entry(replay, move.ant);
	if (!is_legal_step(replay, move))
		return (false);
	make_move(replay, move);
	return (true);
}
