/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   fill_path.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:09:48 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:09:48 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "residual.h"

static void	send(t_residual *net, int32_t arc, int32_t units)
{
	net->arcs[arc].residual -= units;
	net->arcs[net->arcs[arc].reverse].residual += units;
}

/*
** What the path's narrowest arc allows. With as many units as drones, all leave
** at once and no path saves a turn, so the flow never passes that.
*/
static int32_t	bottleneck(const t_residual *net)
{
	int64_t	units;
	size_t	at;

	units = net->colony->ants - net->units;
	at = net->path.count;
	while (at-- > 0)
		units = ft_min(units, net->arcs[net->path.at[at]].residual);
	return ((int32_t)units);
}

/*
** The turns, ceil((drones + C) / k) - 1, are (drones + C - 1) / k rounded down.
*/
void	fill_path(t_residual *net)
{
	const int32_t	units = bottleneck(net);
	int64_t			turns;
	size_t			at;

	at = net->path.count;
	while (at-- > 0)
	{
		send(net, net->path.at[at], units);
		ft_ints_push(net->pool, &net->surplus, net->path.at[at]);
		ft_ints_push(net->pool, &net->surplus, units);
	}
	net->units += units;
	net->total_length += units * cost_in_turns(net->potential[net->sink]);
	turns = (net->colony->ants + net->total_length - 1) / net->units;
	if (turns < net->turns)
	{
		net->turns = turns;
		net->surplus.count = 0;
	}
}

/* Flow that saved no turn would only make the routes longer. */
void	undo_surplus(t_residual *net)
{
	const t_ints	*surplus = &net->surplus;

	while (surplus->count > 0)
	{
		net->surplus.count -= 2;
		send(net, surplus->at[surplus->count],
			-surplus->at[surplus->count + 1]);
	}
}
