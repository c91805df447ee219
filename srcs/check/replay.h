/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   replay.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef REPLAY_H
# define REPLAY_H

# include "check.h"

/* On an ant's entry in `positions` while it has moved in this turn. */
# define MOVED 0x40000000
# define PAGE_ANTS 4096

/* One ant's move, with the room that it leaves. */
typedef struct s_ant_move
{
	int32_t	ant;
	int32_t	from;
	int32_t	to;
}	t_ant_move;

/* Ants are from 1, so 0 is none. `holder` is as the turn began. */
typedef struct s_occupancy
{
	int32_t	holder;
	int32_t	newcomer;
}	t_occupancy;

/*
** `positions` has each ant's room, in pages of PAGE_ANTS.
** `turn` holds this turn's t_ant_move, less those through a direct tunnel: each
** of the others fills or empties a room, so they are bounded by the rooms.
** `inside` lists the rooms that hold an ant, on a changing colony.
*/
struct s_replay
{
	const t_checker	*checker;
	const t_colony	*colony;
	char			letter;
	t_score			score;
	t_log			*log;
	int32_t			**positions;
	t_occupancy		*rooms;
	t_bytes			turn;
	t_ints			inside;
	int64_t			direct_moves;
	int64_t			in_start;
	int64_t			in_end;
};

int32_t		*ant_position(t_replay *replay, int64_t ant);
t_ant_move	first_ant(t_replay *replay, int32_t room, bool is_in);

t_ant_move	ant_move(int32_t ant, int32_t to);
t_slice		room_name(const t_replay *replay, int32_t room);
bool		foul(t_replay *replay, t_ant_move move, const char *format, ...);

void		log_move(t_replay *replay, t_ant_move move);
void		log_end_of_turn(t_replay *replay);

bool		play_move(t_replay *replay, t_ant_move move);
bool		close_turn(t_replay *replay);

#endif
