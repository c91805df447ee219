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

# include "verify/check.h"

/*
** On an ant's position: it has moved in this turn; it is flying to that room.
*/
# define MOVED 0x40000000
# define IN_FLIGHT 0x20000000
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
** `play_move` and `close_turn` are the rules: those for ants, or for drones.
** `positions` has each ant's room, in pages of PAGE_ANTS.
** `turn` holds this turn's t_ant_move, less those through a direct tunnel: each
** of the others fills or empties a room, so they are bounded by the rooms.
** `inside` lists the rooms that hold an ant, on a changing colony.
**
** Drones have no `rooms`, and all their moves are in `turn`. `loads` counts the
** drones in each zone and the departures on each link, and `flights` holds the
** t_ant_move that took off in the last turn.
*/
struct s_replay
{
	const t_checker	*checker;
	const t_colony	*colony;
	bool			(*play_move)(t_replay *replay, t_ant_move move);
	bool			(*close_turn)(t_replay *replay);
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
	int32_t			*loads;
	t_bytes			flights;
};

int32_t		*ant_position(t_replay *replay, int64_t ant);
t_ant_move	first_ant(t_replay *replay, int32_t room, bool is_in);

t_ant_move	ant_move(int32_t ant, int32_t to);
t_slice		room_name(const t_replay *replay, int32_t room);
bool		foul(t_replay *replay, t_ant_move move, const char *format, ...);

void		log_move(t_replay *replay, t_ant_move move);
void		count_turn(t_replay *replay, int64_t moves);

bool		play_ant_move(t_replay *replay, t_ant_move move);
bool		close_ant_turn(t_replay *replay);
bool		play_drone_move(t_replay *replay, t_ant_move move);
bool		close_drone_turn(t_replay *replay);

t_slice		find_rooms(const t_colony *colony, t_slice text, t_ant_move *move);
bool		add_toll(t_replay *replay, const t_token *token, t_tolls *tolls);

#endif
