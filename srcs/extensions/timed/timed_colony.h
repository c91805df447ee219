/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timed_colony.h                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef TIMED_COLONY_H
# define TIMED_COLONY_H

# include "core/graph.h"
# include "core/playback.h"
# include "extensions/timed.h"

/*
** What every solver over time starts from. The walls repeat with the `period`.
** `exits[phase * rooms + room]`, where there is an end: an ant there, alone,
** can reach the end. `reported` is the per cent of the ants that progress last
** told.
*/
typedef struct s_timed_colony
{
	t_plan			*plan;
	const t_colony	*colony;
	t_graph			graph;
	int32_t			period;
	int32_t			walled_rooms;
	char			*exits;
	int64_t			*reported;
}	t_timed_colony;

bool	period_find(t_timed_colony *timed);
void	exits_find(t_timed_colony *timed);
bool	leads_out(const t_timed_colony *timed, int32_t room, int32_t turn);

/* The most turns for which the walls are laid out. */
int64_t	most_walled_turns(const t_timed_colony *timed);
bool	refuse_walls(const t_timed_colony *timed);

/*
** False, with the error, where they are wanted and so many turns are too many.
*/
bool	fits_fewest_moves(const t_timed_colony *timed, int64_t least_turns);
bool	refuse_stranded(const t_timed_colony *timed, int64_t ants_out);
void	report_ants_out(const t_timed_colony *timed, int64_t turn,
			int64_t ants_out);
void	toll_add(t_tolls *tolls, const t_timed_colony *timed, int32_t room,
			int64_t turn);

/*
** Finds the fewest turns, the moves and, where wanted, the tolls. False with no
** error where it gives up on a crowd; the plan's turns are then a lower bound.
*/
bool	solve_scattered(const t_timed_colony *timed);

#endif
