/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tags.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef TAGS_H
# define TAGS_H

# include "core/colony.h"

/*
** Capacities and transit times. Either every room and tunnel of a colony has
** its tags, or none has. These calls answer for both: with no tags a room holds
** one ant, and a tunnel carries one a turn and takes one turn.
**
** A resource is whatever can have a toll. The rooms are numbered first, and
** tagged tunnels follow in their order.
*/

/* No colony has more ants, so a larger capacity is the same as this one. */
# define UNLIMITED INT32_MAX

/* In place of a transit time: no ant may go that way. */
# define CLOSED 0

/*
** What a map calls a room. The effect of Fly-in's kinds on moves is in the
** transit times. An exit's capacity is the ants that may ever enter it.
*/
typedef enum e_room_kind
{
	ROOM_NORMAL,
	ROOM_PRIORITY,
	ROOM_RESTRICTED,
	ROOM_BLOCKED,
	ROOM_EXIT
}	t_room_kind;

/* `colour` is a number among the colony's `colours`, or NO_NAME. */
typedef struct s_room_tags
{
	int32_t		capacity;
	t_room_kind	kind;
	int32_t		colour;
}	t_room_tags;

/*
** `capacity` is the ants that enter it in a turn, both ways together. `transit`
** is the turns that it takes to reach each of its two rooms.
*/
typedef struct s_tunnel_tags
{
	int32_t	capacity;
	int32_t	transit[2];
}	t_tunnel_tags;

/* A tunnel, taken in one direction. With no tags its resource is NO_TUNNEL. */
typedef struct s_way
{
	int32_t	resource;
	int32_t	capacity;
	int32_t	transit;
}	t_way;

bool			colony_has_tags(const t_colony *colony);

/* Whether an ant that enters the room has finished, as it has in the end. */
bool			colony_is_exit(const t_colony *colony, int32_t room);

/* Each describes the room or the tunnel that was added last. */
void			colony_tag_room(t_colony *colony, t_pool *pool,
					t_room_tags tags);
void			colony_tag_tunnel(t_colony *colony, t_pool *pool,
					t_tunnel_tags tags);

/* Only where the colony has tags. */
t_room_tags		*room_tags(const t_colony *colony, int32_t room);
t_tunnel_tags	*tunnel_tags(const t_colony *colony, int32_t resource);

t_way			colony_way(const t_colony *colony, int32_t from, int32_t to);

int32_t			colony_resources(const t_colony *colony);
int32_t			resource_capacity(const t_colony *colony, int32_t resource);
const int32_t	*resource_ends(const t_colony *colony, int32_t resource);
void			resource_put(t_writer *out, const t_colony *colony,
					int32_t resource);

#endif
