/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   capacitated.h                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef CAPACITATED_H
# define CAPACITATED_H

# include "core/plan.h"

/*
** The fewest turns where rooms and tunnels have capacities, and tunnels take
** time: the quickest-flow problem. It is the textbook's primal-dual method for
** a minimum-cost flow.
**
** As in core/flow.h, units of flow are added along shortest augmenting paths
** until a path is too long to save a turn. Of routes that are equally long,
** those with more priority rooms come first. docs/flyin.md has the rules.
*/
bool	solve_capacitated(t_plan *plan);

#endif
