/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   layout.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef LAYOUT_H
# define LAYOUT_H

# include "extensions/network.h"

/* A colony as the solver reads it: flat arrays of rooms and one-way tunnels. */

/* The sides of an arc: with the flow and so with time, or against them. */
# define FORWARD 0
# define BACKWARD 1

/* An exit's `capacity` is the ants that may ever enter it. */
typedef struct s_site
{
	int32_t	capacity;
	int32_t	ants;
	bool	is_exit;
}	t_site;

typedef struct s_passage
{
	int32_t	from;
	int32_t	to;
	t_way	way;
}	t_passage;

/*
** A passage as one of its rooms sees it. It leads FORWARD or BACKWARD to the
** other `room`, and there to a node that is `shift` places further on.
*/
typedef struct s_link
{
	int32_t	room;
	int32_t	passage;
	int32_t	side;
	int32_t	shift;
}	t_link;

/*
** No passage leaves an exit. A room's links of one side begin at
** first_link[2 * room + side]. With `has_walls` the colony's apply.
*/
typedef struct s_layout
{
	t_pool			*pool;
	const t_colony	*colony;
	bool			has_walls;
	t_site			*sites;
	int32_t			rooms;
	t_passage		*passages;
	int32_t			passage_count;
	int32_t			*first_link;
	t_link			*links;
	t_ints			exits;
}	t_layout;

void	layout_open(t_layout *layout, t_pool *pool, const t_colony *colony);

/* Makes the links, from the passages' transit times as they now are. */
void	layout_link(t_layout *layout);

/* The most turns that keep it within NETWORK_LIMIT. */
int32_t	layout_most_turns(const t_layout *layout);
bool	refuse_too_long(const t_layout *layout, t_error *error);

#endif
