/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   replay.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef REPLAY_H
# define REPLAY_H

# include "check.h"

/* On an ant's entry in `whereabouts` while it has moved in this turn. */
# define MOVED 0x40000000
# define PAGE_ANTS 4096

typedef struct s_move
{
	int32_t	ant;
	int32_t	from;
	int32_t	to;
}	t_move;

/* Ants are from 1, so 0 is none. `holder` is as the turn began. */
typedef struct s_berth
{
	int32_t	holder;
	int32_t	newcomer;
}	t_berth;

/*
** `whereabouts` has each ant's room, in pages of PAGE_ANTS.
** `turn` holds this turn's t_move, less those through a direct tunnel: each of
** the others fills or empties a room, so they are bounded by the rooms.
** `inside` lists the rooms that hold an ant, on a changing colony.
*/
typedef struct s_replay
{
	t_checker		*checker;
	const t_colony	*colony;
	char			letter;
	int32_t			**whereabouts;
	t_berth			*berths;
	t_bytes			turn;
	t_ints			inside;
	int64_t			direct_moves;
	int64_t			in_start;
	int64_t			in_end;
}	t_replay;

/* A binary heap of rooms, cheapest on top. */
typedef struct s_frontier
{
	int32_t	*rooms;
	int64_t	*cost;
	size_t	count;
}	t_frontier;

bool	foul(t_replay *replay, t_move move, const char *format, ...);
t_slice	room_name(const t_replay *replay, int32_t room);
int32_t	*ant_entry(t_replay *replay, int64_t ant);
t_move	first_ant(t_replay *replay, int32_t room, bool is_in);
bool	is_ordinary(const t_replay *replay, int32_t room);
bool	play_move(t_replay *replay, const t_token *token);
bool	close_turn(t_replay *replay);
void	log_entry(t_replay *replay, int32_t entry);

#endif
