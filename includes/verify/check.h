/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   check.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef CHECK_H
# define CHECK_H

# include "core/graph.h"
# include "core/moves.h"

/*
** The rules of the game and the verifier of proofs. Nothing here comes from a
** solver, so that a fault in one cannot vouch for itself. Each check returns
** false at the first fault, which it describes to the checker's `reason`.
*/

/* `holds_links`: a drone also fills its link in the turn that it lands. */
typedef struct s_checker
{
	t_pool			*pool;
	const t_colony	*colony;
	t_graph			graph;
	t_writer		*reason;
	bool			holds_links;
}	t_checker;

/* The turn is 0 where there is no foul. So is the ant where none is named. */
typedef struct s_foul
{
	int64_t	turn;
	int32_t	ant;
	int32_t	room;
}	t_foul;

/* The turns and moves that were legal, and what ended them. */
typedef struct s_score
{
	int64_t	turns;
	int64_t	moves;
	t_foul	foul;
}	t_score;

# define LOG_TAKEOFF -1

/*
** The moves as they were played: an ant and a room for each, and a 0 after each
** turn. A takeoff towards a room has LOG_TAKEOFF less that room. The first
** `legal` entries are whole turns. It stops one entry past its `limit`, and
** with a limit of 0 keeps nothing. With `ends_run`, no text is played after
** that.
*/
typedef struct s_log
{
	size_t	limit;
	bool	ends_run;
	size_t	legal;
	t_ints	entries;
}	t_log;

/* A run that is being played, from turn 0. */
typedef struct s_replay	t_replay;

void					checker_open(t_checker *checker, t_pool *pool,
							const t_colony *colony, t_writer *reason);

/* Whether the echo is the checker's colony. Both have places. */
bool					check_echo(const t_checker *checker,
							const t_colony *echo);

/* Whether the tolls show that no plan takes fewer than `turns`. */
bool					check_proof(const t_checker *checker,
							const t_tolls *tolls,
							int64_t turns);

t_replay				*replay_new(const t_checker *checker, char ant_letter,
							t_log *log);
bool					replay_turn(t_replay *replay, t_turn turn);

/* Plays all the turns of a text. Its `*tolls` stay NULL if it has no proof. */
bool					replay_text(t_replay *replay, t_move_reader *reader,
							t_tolls **tolls);

/* Whether every ant has arrived. */
bool					replay_finish(t_replay *replay);
t_score					replay_score(const t_replay *replay);

#endif
