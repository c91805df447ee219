/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   rules.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef RULES_H
# define RULES_H

# include "core/graph.h"
# include "verify/output.h"

/*
** The rules of the game, for every kind of colony. Nothing here comes from a
** solver, so that a fault in one cannot vouch for itself. Each check returns
** false at the first fault, which it describes to the checker's `error`.
*/

/*
** What messages call an ant, a room, a tunnel, whatever can have a toll, and
** the unit of a route's length.
*/
typedef struct s_nouns
{
	const char	*ant;
	const char	*an_ant;
	const char	*room;
	const char	*tunnel;
	const char	*resource;
	const char	*length;
}	t_nouns;

/* `holds_links`: an ant fills a long tunnel in the turn that it lands, too. */
typedef struct s_checker
{
	t_pool			*pool;
	const t_colony	*colony;
	const t_nouns	*nouns;
	char			ant_letter;
	t_graph			graph;
	t_error			*error;
	bool			holds_links;
	bool			may_count_from_0;
	bool			may_spell_links;
}	t_checker;

/* The turn is 0 where there is no foul. So is the ant where none is named. */
typedef struct s_foul
{
	int64_t	turn;
	int32_t	ant;
	int32_t	room;
}	t_foul;

/*
** The turns and moves that were legal, and what ended them. `ant_0` is the ant
** that the output numbers 0, if there is one.
*/
typedef struct s_score
{
	int64_t	turns;
	int64_t	moves;
	t_foul	foul;
	int32_t	ant_0;
}	t_score;

# define LOG_TAKEOFF -1

/*
** The moves as they were played: an ant and a room for each, and a 0 after each
** turn. A takeoff, into a long tunnel, has LOG_TAKEOFF less the room. The first
** `legal` entries are whole turns. It stops one entry past its `limit`, and
** with a limit of 0 keeps nothing.
**
** A network's log is of loads, so that its size does not follow the ants: a
** tunnel, from 1, and how many enter it, wherever that differs from the turn
** before.
*/
typedef struct s_log
{
	size_t	limit;
	size_t	legal;
	t_ints	entries;
}	t_log;

/* A run that is being played, from turn 0. */
typedef struct s_replay	t_replay;

const t_nouns	*dialect_nouns(const t_dialect *dialect);
void			checker_open(t_checker *checker, t_pool *pool, const t_map *map,
					t_error *error);

/* Whether the echo is the checker's colony. Both have places. */
bool			check_echo(const t_checker *checker, const t_colony *echo);

t_replay		*replay_new(const t_checker *checker, t_score *score,
					t_log *log);

/* A turn of a plan; or a piece of a text, that is no part of a proof. */
bool			replay_turn(t_replay *replay, t_turn turn);
bool			replay_token(t_replay *replay, const t_token *token);

/* Only logs a turn of a network's plan, and takes no time per ant. */
void			replay_loads(t_replay *replay, t_turn turn);

/* Whether every ant has arrived. */
bool			replay_finish(t_replay *replay);

/* The ant's number in the output. */
int32_t			ant_label(const t_score *score, int32_t ant);

#endif
