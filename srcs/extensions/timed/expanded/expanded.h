/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   expanded.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef EXPANDED_H
# define EXPANDED_H

# include "../timed_colony.h"
# include "../schedule.h"

/*
** The time-expanded network and its flow. Its arcs are not stored: an ant in a
** vertex may go on to the same room or a neighbour, a turn later.
**
**           turn 0     1     2     3
**   shed         .    /o\    .     .      A vertex holds one ant, and knows
**   porch        o---' #  `--o\    #      the room that it goes to next.
**   gate         #     #     # `---o      `#` is a wall.
**
** Ants come from the `source`, which is the start, or else one from each of the
** `origins` at turn 0. They finish in the `sink` at any turn, or else one in
** each of the `finishes` at the `horizon`.
**
** Every search begins where an ant finishes, and goes back in time for one.
** That suits best where each finish needs an ant. So for the fewest moves of
** scattered ants time `is_reversed`: their rooms are the finishes, and the
** goals the origins.
*/

/* As a vertex's next room. */
# define FINISHED -1

# define WORD_TURNS 64
# define NEVER_WALLED INT32_MAX

typedef struct s_vertex
{
	int32_t	room;
	int32_t	turn;
}	t_vertex;

/*
** A bit for each of 64 turns in one room. `used` vertices hold an ant, and
** `waits` says that it stays for the next turn. `seen` is the search's.
*/
typedef struct s_turn_bits
{
	uint64_t	open;
	uint64_t	used;
	uint64_t	waits;
	uint64_t	seen;
}	t_turn_bits;

/*
** 64 turns of every room, so that the network grows without being copied.
** `next` is set where an ant moves on. The source holds many ants, so its
** vertices are never `used`: `sent` marks the turns in which it sends one to a
** room, and its `next` counts those that wait in it.
*/
typedef struct s_turn_block
{
	t_turn_bits	*words;
	uint64_t	*sent;
	int32_t		*next;
}	t_turn_block;

/*
** From the turn `source_walled_at` on, the source has no ants of its own, and
** is a room that shelters any number. The walls repeat with the `period`. If
** the network `is_folded`, the turn after its horizon is turn 0 again.
** `block_turns` is the turns that a block has for each room: 64, unless the
** limit is lower. `schedule` is the best so far, for the `plan`.
*/
typedef struct s_timed_network
{
	t_pool					*pool;
	const t_colony			*colony;
	const t_timed_colony	*timed;
	t_plan					*plan;
	t_schedule				*schedule;
	t_graph					graph;
	int32_t					source;
	int32_t					sink;
	t_ints					origins;
	t_ints					finishes;
	bool					is_reversed;
	bool					is_folded;
	int32_t					source_walled_at;
	int32_t					period;
	int32_t					horizon;
	int32_t					block_turns;
	t_bytes					blocks;
}	t_timed_network;

t_vertex		vertex_at(int32_t room, int32_t turn);
t_turn_block	*block_of(const t_timed_network *net, int32_t turn);
t_turn_bits		*bits_of(const t_timed_network *net, t_vertex vertex);
uint64_t		bit_of(int32_t turn);
uint64_t		turn_mask(int32_t first, int32_t last);
int32_t			*next_of(const t_timed_network *net, t_vertex vertex);

/* Empties the network. Extending keeps the flow and the marks. */
void			network_reset(t_timed_network *net, int32_t horizon);
void			network_extend(t_timed_network *net, int32_t horizon);
int32_t			turn_after(const t_timed_network *net, int32_t turn);

/* The vertex is an ordinary one, and is used. */
int32_t			flow_next(const t_timed_network *net, t_vertex vertex);
bool			flow_goes(const t_timed_network *net, t_vertex vertex,
					int32_t to);
void			flow_add(t_timed_network *net, t_vertex vertex, int32_t to);
void			flow_remove(t_timed_network *net, t_vertex vertex, int32_t to);

int32_t			most_turns(const t_timed_network *net);
bool			refuse_size(t_timed_network *net);

/*
** A lower bound, for ants that come from the source; -1 if no tunnels lead on.
*/
int64_t			least_turns(const t_timed_network *net);

/* Takes the flow apart. The itineraries are in the network's own time. */
t_schedule		*decompose_flow(t_timed_network *net);
void			schedule_free(t_schedule *schedule, t_pool *pool);
void			schedule_finish(t_timed_network *net);
void			itinerary_lay(t_timed_network *net, const int32_t *rooms,
					int32_t size, int32_t turn);

/* Reads the cut that failed searches left, for a horizon of `turns`. */
void			tolls_collect_cut(t_tolls *tolls, const t_timed_network *net,
					const t_schedule *schedule, int64_t turns);

/* Each finds the fewest turns, a schedule and, where wanted, the tolls. */
bool			solve_earliest_arrival(t_timed_network *net, int64_t least);
bool			solve_from_start(t_timed_network *net);
bool			solve_scattered_or_crowded(t_timed_network *net);
bool			solve_periodic(t_timed_network *net);

#endif
