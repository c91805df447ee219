/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   network.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef NETWORK_H
# define NETWORK_H

# include "core/plan.h"

/*
** Buildings and road networks: ants begin in many rooms and take any exit, and
** rooms and tunnels have capacities. docs/networks.md has the rules.
**
** A network begins as a plain colony and a draft of its tags, since the first
** tag may come on a map's last line. network_settle then makes one of the two.
*/

# define MOST_IN_A_TAG 1000000000

typedef enum e_network_tag
{
	TAG_ANTS,
	TAG_EXIT,
	TAG_CLOSES,
	TAG_CAPACITY,
	TAG_TURNS,
	TAG_ONE_WAY,
	NETWORK_TAGS
}	t_network_tag;

/* 0 where a tag is not given. `any`, or no value at all, is UNLIMITED. */
typedef struct s_tag_values
{
	int32_t	of[NETWORK_TAGS];
}	t_tag_values;

/*
** All zeros is empty. `blamed` is set by an error of network_settle: a room, a
** tunnel where those are numbered on from the rooms, or NO_ROOM for neither.
*/
typedef struct s_draft
{
	t_bytes	rooms;
	t_bytes	tunnels;
	int32_t	blamed;
}	t_draft;

t_tag_values	*draft_room(t_draft *draft, t_pool *pool, int32_t room);
t_tag_values	*draft_tunnel(t_draft *draft, t_pool *pool, int32_t tunnel);
bool			draft_is_empty(const t_draft *draft);

/* Adds the tags of a list such as `capacity=4 one-way`. */
bool			tags_parse(t_tag_values *values, t_slice list, bool on_tunnel,
					t_error *error);

/* ` [capacity=4 one-way]`, or nothing where none is given. */
void			tags_write(t_writer *out, const t_tag_values *values);

/* A colony with no ant count is given the sum of its tags. */
bool			network_settle(t_colony *colony, t_draft *draft, t_pool *pool,
					t_error *error);

/* The tags that give a network's room, or its one-way tunnel. */
t_tag_values	tags_of_room(const t_colony *colony, int32_t room);
t_tag_values	tags_of_way(const t_colony *colony, int32_t resource);

bool			solve_network(t_plan *plan);

/*
** Replaces a plan's moves by those that have the most ants out after every
** turn. It takes any colony that has no goals and no exit with a limit.
*/
bool			plan_earliest(t_plan *plan);

/* A quick test, by a flow without time. False wherever there are walls. */
bool			surely_needs_more_turns(t_pool *pool, const t_colony *colony,
					int64_t turns);

#endif
