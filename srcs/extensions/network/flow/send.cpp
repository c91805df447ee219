/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   send.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "dinic.h"

void	send_down(t_dinic *dinic, const t_source *source)
{
	const t_visit	*visit = (t_visit *)(dinic->path.data + dinic->path.size)
		- 1;
	t_flow			*flow;
	const t_link	*link;
	t_arc_flow		*arc;
	uint32_t		ants;

	flow = dinic->flow;
	ants = (uint32_t)ft_min(visit->to_entry, flow->admits[visit->room]);
	flow->admits[visit->room] -= ants;
	flow->ants_out += ants;
	*source->ants -= (int32_t)ants;
	while (visit > (t_visit *)dinic->path.data)
	{
		visit--;
		link = visit_link(dinic, visit);
		arc = flow_link(flow, link, visit->at - visit->room * flow->row);
		arc->spare[link->side] -= ants;
		arc->spare[!link->side] += ants;
		if (!flow->layout->sites[visit->room].is_exit)
			row_push(flow, visit->entry, visit->at, ants);
	}
}
