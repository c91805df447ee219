/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   explainer.h                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef EXPLAINER_H
# define EXPLAINER_H

# include "extensions/solvers.h"
# include "verify/judge.h"

/*
** Why a legal run of T turns is longer than the optimum, O. Let U be the fewest
** turns on only the tunnels that the run walks. Then T - U is the fault of its
** schedule, and U - O that of its routes.
**
** Walks are kept in a trie, so that a route is one node whoever proposes it:
** the run, the best plan on its tunnels, or the optimal plan.
*/

/* No list in an explanation is longer. */
# define MOST_LISTED 8

/* The trie's root: the walk that is still in the start. */
# define EMPTY_WALK 0

/*
** A walk that is its `parent` and then `room`, and takes `length` turns. The
** rest is for one that reaches the end: how many `ants` the run sends on it,
** when the last leaves and arrives, and its `width` in the best plan on the
** run's tunnels, or 0. `is_optimal`: it is in the optimal plan that is advised.
*/
typedef struct s_walk_node
{
	int32_t	parent;
	int32_t	room;
	int32_t	first_room;
	int32_t	length;
	int32_t	ants;
	int32_t	last_departure;
	int32_t	last_arrival;
	int32_t	width;
	bool	is_optimal;
}	t_walk_node;

/* An ant's walk so far, and the turns of its first and its latest move. */
typedef struct s_ant_history
{
	int32_t	walk;
	int32_t	departure;
	int32_t	last_move;
}	t_ant_history;

/* The turns that ants spent standing on the way, and where the first did. */
typedef struct s_waiting
{
	int64_t	turns;
	t_foul	first;
}	t_waiting;

/*
** `children` numbers the `walks` by parent and room. `routes` lists those that
** reach the end. `own_turns` is U.
*/
typedef struct s_explainer
{
	t_pool			*pool;
	const t_colony	*colony;
	const t_nouns	*nouns;
	char			letter;
	const t_score	*score;
	t_writer		*words;
	t_names			*children;
	t_bytes			walks;
	t_ints			routes;
	t_waiting		waiting;
	int64_t			own_turns;
	int64_t			last_arrival;
}	t_explainer;

/* The log, played once more under another rule. `rooms` has each ant's. */
typedef struct s_second_replay
{
	t_checker	checker;
	t_error		error;
	t_log		log;
	t_score		score;
	t_replay	*replay;
	t_move		*moves;
	int32_t		*rooms;
}	t_second_replay;

typedef bool	(*t_route_test)(const t_explainer *explainer, int32_t walk);
typedef void	(*t_route_words)(const t_explainer *explainer, int32_t walk);

t_walk_node	*walk_at(const t_explainer *explainer, int32_t walk);
int32_t		walk_extend(t_explainer *explainer, int32_t walk, int32_t room);
int32_t		walk_of_route(t_explainer *explainer, const t_routes *routes,
				int32_t index);
void		walks_from_log(t_explainer *explainer, const t_log *log);

void		colony_of_walks(t_colony *walked, t_explainer *explainer);
void		colony_without(t_colony *rest, t_explainer *explainer,
				const t_colony *colony, int32_t walk);
bool		may_solve_again(const t_explainer *explainer, int64_t solved);
void		take_route(t_explainer *explainer, t_colony *colony, int32_t walk,
				int64_t turns);
void		find_nearest_optimum(t_explainer *explainer, const t_plan *optimal,
				const t_routes *own);

void		say_route(const t_explainer *explainer, int32_t walk);
void		say_whole_route(const t_explainer *explainer, int32_t walk);
void		say_list(const t_explainer *explainer, t_route_test applies,
				t_route_words say);
int32_t		count_routes(const t_explainer *explainer, t_route_test applies);

int64_t		fitting_ants(const t_explainer *explainer, int32_t walk);
bool		is_too_long(const t_explainer *explainer, int32_t walk);
bool		is_overloaded(const t_explainer *explainer, int32_t walk);
bool		is_badly_loaded(const t_explainer *explainer, int32_t walk);
void		say_bad_load(const t_explainer *explainer, int32_t walk);
bool		has_spare_room(const t_explainer *explainer, int32_t walk);
void		say_spare_room(const t_explainer *explainer, int32_t walk);
void		explain_schedule(const t_explainer *explainer,
				const t_explanation *explanation);
void		explain_routes(const t_explainer *explainer,
				const t_explanation *explanation);
bool		explain_held_links(t_explainer *explainer,
				const t_judgement *judgement);
void		name_mistakes(t_explainer *explainer,
				const t_explanation *explanation, const t_plan *optimal,
				const t_routes *own);

#endif
