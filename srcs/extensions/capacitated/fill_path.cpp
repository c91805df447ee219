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
** What the path's narrowest arc allows. With as many units as ants, all leave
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

/* The path is shorter than the turns, so they fall or stay as they are. */
void	fill_path(t_residual *net)
{
	const int32_t	units = bottleneck(net);
	t_sent			*sent;
	int64_t			turns;
	size_t			at;

	at = net->path.count;
	while (at-- > 0)
	{
		send(net, net->path.at[at], units);
		sent = (t_sent *)ft_bytes_extend(net->pool, &net->undo_log,
				sizeof(t_sent));
		sent->arc = net->path.at[at];
		sent->units = units;
	}
	net->work += net->path.count;
	net->paths++;
	net->units += units;
	net->total_length += units * cost_in_turns(net->offset);
	turns = turns_needed(net->colony->ants, net->units, net->total_length);
	if (turns < net->turns)
		net->undo_log.size = 0;
	net->turns = turns;
}

/* Flow that saved no turn would only make the routes longer. */
void	undo_useless_flow(t_residual *net)
{
	const t_sent	*log = (const t_sent *)net->undo_log.data;
	size_t			at;

	at = net->undo_log.size / sizeof(t_sent);
	while (at-- > 0)
		send(net, log[at].arc, -log[at].units);
}
