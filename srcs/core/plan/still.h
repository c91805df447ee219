/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   still.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:04:10 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:04:10 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef STILL_H
# define STILL_H

# include "core/plan.h"

/* The plan for the colony without its moving walls; false for no route. */
bool	plan_still(t_plan *plan, t_pool *pool, t_plan_goal goal);

#endif
