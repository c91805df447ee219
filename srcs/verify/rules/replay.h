/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   replay.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef REPLAY_H
# define REPLAY_H

# include "verify/rules.h"

/*
** Every colony is played by one set of rules: rooms and tunnels have a load,
** and no load may pass its capacity. A tunnel's is checked as each ant enters.
** A room's is checked after the turn, since an ant may enter as another leaves.
*/

/*
** On an ant's position: it has moved in this turn; it is flying to that room.
*/
# define MOVED 0x40000000
# define IN_FLIGHT 0x20000000

# define PAGE_ANTS 4096

/* The bits of a flight's key that hold its ant. */
# define ANT_BITS 31

/*
** One ant's move. As it is written, `from` is NO_ROOM unless it names a tunnel.
** As it is recorded, `from` is the room that it leaves, or NO_ROOM for a
** landing.
*/
typedef struct s_ant_move
{
	int32_t	ant;
	int32_t	from;
	int32_t	to;
}	t_ant_move;

/*
**   positions     each ant's room, in pages of PAGE_ANTS
**   room_loads    the ants in each room
**   tunnel_loads  the ants that enter each tunnel in this turn, by tunnel_slot
**   used_slots    those that are not 0
**   moves         this turn's t_ant_move, and `move_count` how many there are
**   flights       the ants in tunnels of several turns. A key is the turn of
**                 landing and the ant, and its value the tunnel's slot
**   landings      how many have landed in this turn
**   logged_loads  a network's tunnel_loads of the turn before, and their slots
**   watched       the rooms with walls that hold an ant; also as `is_watched`
*/
struct s_replay
{
	const t_checker	*checker;
	const t_colony	*colony;
	t_score			*score;
	t_log			*log;
	int32_t			**positions;
	int32_t			*room_loads;
	int32_t			*tunnel_loads;
	t_ints			used_slots;
	t_bytes			moves;
	int64_t			move_count;
	t_heap			flights;
	int64_t			landings;
	int32_t			*logged_loads;
	t_ints			logged_slots;
	t_ints			watched;
	bool			*is_watched;
	bool			has_named_last;
};

int32_t		ant_position(const t_replay *replay, int32_t ant);
void		set_position(t_replay *replay, int32_t ant, int32_t position);
int32_t		ant_in_room(const t_replay *replay, int32_t room,
				int32_t other_than);
void		enter_room(t_replay *replay, int32_t room, int32_t ants);
void		place_ants(t_replay *replay);

int32_t		tunnel_slot(const t_replay *replay, t_ant_move move);
void		load_tunnel(t_replay *replay, int32_t slot, int32_t ants);
void		log_turn(t_replay *replay);
void		clear_tunnels(t_replay *replay);
bool		flights_land(t_replay *replay, int64_t turn);
void		log_entry(t_replay *replay, int32_t entry);
void		record_move(t_replay *replay, t_ant_move move, t_way way);

t_ant_move	ant_move(int32_t ant, int32_t from, int32_t to);
t_slice		room_name(const t_replay *replay, int32_t room);
bool		foul(t_replay *replay, t_ant_move move, const char *format, ...);
bool		foul_full_room(t_replay *replay, t_ant_move move);
bool		foul_full_tunnel(t_replay *replay, t_ant_move move,
				int32_t capacity);

bool		may_take(t_replay *replay, t_ant_move move, t_way way,
				bool names_tunnel);
bool		play_word(t_replay *replay, const t_token *token);
bool		play_move(t_replay *replay, t_ant_move move);
bool		close_turn(t_replay *replay);

#endif
