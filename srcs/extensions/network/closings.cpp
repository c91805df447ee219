/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   closings.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:57:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:57:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "solving.h"

/* Whether the passage would cross the cut in some turn, but for the closing. */
static bool	is_shut_in_cut(const t_dinic *dinic, const t_passage *passage)
{
	const int32_t	closing = colony_closing(dinic->flow->layout->colony,
			passage->to);
	int64_t			arrival;

	arrival = ft_max(closing, passage->way.transit);
	while (closing && arrival <= dinic->flow->horizon)
	{
		if (dinic_level(dinic, passage->to, (int32_t)(2 * arrival + 1))
			&& !dinic_level(dinic, passage->from,
				(int32_t)(2 * (arrival - passage->way.transit) + 1)))
			return (true);
		arrival++;
	}
	return (false);
}

/* A closed room is in the cut at no weight, so no toll names it. */
void	closings_in_cut(t_ints *rooms, const t_dinic *dinic)
{
	const t_layout	*layout = dinic->flow->layout;
	int32_t			at;

	rooms->count = 0;
	at = layout->passage_count;
	while (at-- > 0)
	{
		if (is_shut_in_cut(dinic, layout->passages + at))
			ft_ints_push(dinic->pool, rooms, layout->passages[at].to);
	}
}
