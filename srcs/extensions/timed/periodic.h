/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   periodic.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:02:01 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:02:01 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PERIODIC_H
# define PERIODIC_H

# include "search/cheapest.h"
# include "search/intervals.h"

/*
** A source that is never walled can send an ant down the same itinerary in
** every period. So the network is folded to one period, and that is a still
** colony whose rooms are vertices. Its quickest flow comes from successive
** shortest paths, as in docs/algorithm.md, and the work does not grow with the
** ants.
**
** By the end of `turn`, the paths so far bring `ants_out`. `in_phase` counts
** the paths that bring an ant in each turn of the period.
*/
typedef struct s_arrivals
{
	int32_t	*in_phase;
	int64_t	turn;
	int64_t	ants_out;
}	t_arrivals;

#endif
