/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   timed.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef TIMED_H
# define TIMED_H

# include "core/map.h"
# include "core/plan.h"

/*
** The fewest turns where walls move, or where ants begin or finish in rooms of
** their own. It is a flow in the time-expanded network, which has a vertex for
** each room at the end of each turn. docs/timed.md has the method.
*/

# define TIMED_PERIOD_LIMIT 1000000

/* 2^28, for the distances that scattered ants have to go, all together. */
# define TIMED_MOVE_LIMIT 268435456

/* 2^26 for rooms x period, and 2^23 for rooms x turns with the fewest moves. */
# define TIMED_PHASE_LIMIT 67108864
# define TIMED_COSTED_LIMIT 8388608

bool	solve_timed(t_plan *plan);

#endif
