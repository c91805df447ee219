/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   over_time.h                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef OVER_TIME_H
# define OVER_TIME_H

# include "layout.h"

/*
** A flow in the time-expanded network. A room is a row of nodes, two a turn:
**
**             turn 0        turn 1        turn 2
**   ward     o--any-->o --> o--70-->o --> o--70-->o
**                     |             |
**                     '--6--.       '--6--.
**                           v             v
**   stairs   o--any-->o --> o--12-->o --> o--12-->o
**
** The arc within a turn has the room's capacity, and the next one is waiting.
** Tunnels arrive at a turn's first node and leave from its second. Nothing
** stores an arc's ends: a node's number is room * row + place.
**
** An exit's row has no limit in either direction, so it acts as one node.
*/

/* What more can be sent FORWARD, and the flow, which can be sent BACKWARD. */
typedef struct s_arc_flow
{
	uint32_t	spare[2];
}	t_arc_flow;

/*
** A path may wait for most of the horizon, so the rows' arcs are in blocks of
** about the square root of a row. A push through a whole block is only noted,
** as `pending`. `least` is the least spare in it, unless that `is_stale`.
*/
typedef struct s_row_block
{
	uint32_t	pending;
	uint32_t	least[2];
	bool		is_stale;
}	t_row_block;

/*
**   rows     the arc from each node to the next
**   tunnels  each passage's arc, by the turn after which it is entered
**   waiting  the ants in each room that have no path yet
**   admits   how many more may enter each exit
*/
typedef struct s_flow
{
	const t_layout	*layout;
	int32_t			horizon;
	int32_t			row;
	t_arc_flow		*rows;
	t_row_block		*blocks;
	int32_t			block_bits;
	t_arc_flow		*tunnels;
	int32_t			*waiting;
	int64_t			*admits;
	int64_t			ants_out;
}	t_flow;

/* `shorter` is a flow to begin from, or NULL. */
t_flow		*flow_new(const t_layout *layout, int32_t horizon,
				const t_flow *shorter);
void		flow_free(t_flow *flow);
t_arc_flow	*flow_tunnel(const t_flow *flow, int32_t passage, int32_t turn);

/* The arc that the link gives the node at that place in its row. */
t_arc_flow	*flow_link(const t_flow *flow, const t_link *link, int32_t place);

/* Of the arc from that node to the next. */
uint32_t	row_arc_spare(const t_flow *flow, int32_t node, int side);
void		row_cut(t_flow *flow, int32_t node);

/* Along a row, between two of its nodes in either order. */
uint32_t	row_spare(t_flow *flow, int32_t from, int32_t to);
void		row_push(t_flow *flow, int32_t from, int32_t to, uint32_t ants);

#endif
