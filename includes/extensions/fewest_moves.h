/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   fewest_moves.h                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FEWEST_MOVES_H
# define FEWEST_MOVES_H

# include "core/playback.h"

/* The fewest turns on a still colony, and then the fewest moves. */
bool	solve_fewest_moves(t_plan *plan);

/*
** For each room: whether it is `occupied`, and the group, counted from 1, that
** is `entering` it. All zeros between turns.
*/
typedef struct s_queue_place
{
	int32_t	entering;
	bool	occupied;
}	t_queue_place;

/*
** Lists the turn's moves so that an ant that frees a room comes before the one
** that takes it.
*/
void	groups_move_in_queues(t_playback *playback, t_queue_place *rooms);

#endif
