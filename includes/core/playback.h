/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   playback.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PLAYBACK_H
# define PLAYBACK_H

# include "core/plan.h"

/* Playing a plan from inside, for those who add a kind of plan. */

/*
** Ants that travel together. `move` is this turn's, and `stop` the place in
** their list of rooms that they go to next.
*/
typedef struct s_group
{
	t_move	move;
	size_t	stop;
}	t_group;

/*
** `turn` is the one being played, from 1, and `moves` its moves so far.
** `groups` are the ants that have set out and not arrived, by number. `state`
** is the player's own.
*/
struct s_playback
{
	const t_plan	*plan;
	int64_t			turn;
	t_turn			moves;
	t_group			*groups;
	size_t			group_count;
	int32_t			departed;
	void			*state;
};

/* `open` returns the most groups that will be on their way at once. */
struct s_player
{
	size_t	(*open)(t_playback *playback);
	void	(*play_turn)(t_playback *playback);
};

t_group	*group_depart(t_playback *playback, int32_t count);
void	group_move(t_playback *playback, const t_group *group);
int32_t	route_departures(const t_route *route, int64_t turn);

#endif
