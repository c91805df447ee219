/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   verifiers.h                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef VERIFIERS_H
# define VERIFIERS_H

# include "verify/proof.h"

/*
** The search for the cheapest route, by its turns plus its tolls. A `cost`
** begins as the `turns` to prove, since no dearer route matters.
*/
typedef struct s_toll_search
{
	const t_checker	*checker;
	const int64_t	*tolls;
	int64_t			turns;
	int64_t			*cost;
	t_heap			heap;
}	t_toll_search;

/*
** The proof over time: a toll is a room at a turn, which holds one ant, and the
** tolls are fewer than the ants. So if no ant can finish a turn sooner without
** one, not all can.
**
** `here` marks the rooms that a lone ant can be in after the `turn`, and
** `reached` lists those that are new. Of the others only the `doubtful` may be
** next. The tolls that are still to come are in order, from `toll` on.
*/
typedef struct s_proof_sweep
{
	int64_t	turn;
	bool	*here;
	t_ints	reached;
	t_ints	doubtful;
	bool	*is_doubtful;
	t_ints	walled;
	int64_t	*toll;
	int64_t	*tolls_end;
}	t_proof_sweep;

/*
** The proof of a network is a cut: rooms and tunnels at given turns, and the
** limits of exits, which together pass fewer ants than there are.
**
** `spans` are merged, and in order. `next_span` is each resource's first that
** is not over, and `reached[turn * rooms + room]` where a lone ant can come.
*/
typedef struct s_cut_sweep
{
	const t_colony	*colony;
	t_toll_span		*spans;
	int32_t			span_count;
	int32_t			*next_span;
	bool			*reached;
	int64_t			turns;
}	t_cut_sweep;

/* A line beyond so many more than there are ants is not taken for a repeat. */
# define MOST_REPEATS 1000000

bool	add_toll_span(const t_checker *checker, t_slice line, t_tolls *tolls);
void	cut_sweep_open(t_cut_sweep *sweep, const t_checker *checker,
			const t_bytes *spans, int64_t turns);
bool	check_network_proof(const t_checker *checker, const t_bytes *spans,
			int64_t turns);

void	sweep_open(t_proof_sweep *sweep, const t_checker *checker,
			const t_bytes *room_turns);
void	sweep_recheck(t_proof_sweep *sweep, int32_t room);

/* A toll that is listed twice counts once. */
int64_t	sweep_count_tolls(const t_proof_sweep *sweep);

bool	check_still_proof(const t_checker *checker, const int64_t *tolls,
			int64_t turns);
bool	check_timed_proof(const t_checker *checker, const t_bytes *room_turns,
			int64_t turns);

#endif
