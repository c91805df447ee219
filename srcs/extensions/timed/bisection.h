/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   bisection.h                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef BISECTION_H
# define BISECTION_H

# include "search/intervals.h"

/*
** With finishes, an ant counts only at the horizon, so a flow is good for one
** horizon alone. Horizons grow by half until one is enough, and are then
** bisected. A horizon is too short as soon as one search fails.
**
** The finishes are served in `order`. `partial` serves the first so many, in
** the longest horizon that is known to be `too_short`.
*/
typedef struct s_bisection
{
	t_interval_search	search;
	t_ints				order;
	t_schedule			*partial;
	int64_t				too_short;
	int64_t				least_turns;
}	t_bisection;

/* False if no horizon would be enough. */
bool	bisection_open(t_bisection *bisection, t_timed_network *net);

#endif
