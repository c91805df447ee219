/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   successors.h                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SUCCESSORS_H
# define SUCCESSORS_H

# include "core/flow.h"
# include "extensions/fewest_moves.h"

# define NO_SUCCESSOR -1

/*
** A timed successor: at the times from `begin` up to `end`, a time being the
** number of turns played, the ant in this room moves to `to`. A room's
** successors are nested in time, as `outer` and `inner`, and the innermost that
** covers the time holds, since a later path reroutes the earlier ones.
*/
typedef struct s_successor
{
	int64_t	begin;
	int64_t	end;
	int64_t	outer;
	int64_t	inner;
	int32_t	to;
}	t_successor;

/* The playback's `state`. `latest` is each room's successor that held last. */
typedef struct s_overlay
{
	const t_paths	*paths;
	t_successor		*successors;
	int64_t			*latest;
	t_queue_place	*rooms;
}	t_overlay;

size_t	overlay_open(t_playback *playback);
int32_t	successor_at(const t_overlay *overlay, int32_t room, int64_t time);

#endif
