/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   zones.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef ZONES_H
# define ZONES_H

# include "core/colony.h"

/*
** What a Fly-in colony has besides: its rooms are zones, with a kind and a
** capacity, and its tunnels are links, each listed once, with a capacity.
**
** A resource is either of the two. The zones are numbered first, as rooms, and
** the links follow in their order. Loads and tolls are kept by resource.
*/

/* No colony has more drones, so a larger capacity is the same as this one. */
# define UNLIMITED INT32_MAX

typedef enum e_zone_kind
{
	ZONE_NORMAL,
	ZONE_PRIORITY,
	ZONE_RESTRICTED,
	ZONE_BLOCKED
}	t_zone_kind;

/* `colour` is a number among the `colours`, or NO_NAME. */
typedef struct s_zone
{
	int32_t		capacity;
	t_zone_kind	kind;
	int32_t		colour;
}	t_zone;

struct s_zones
{
	t_bytes	zones;
	t_ints	link_capacities;
	t_names	*colours;
};

/* Makes an empty colony a Fly-in one. Each room then needs a zone. */
void			zones_open(t_colony *colony, t_pool *pool);
void			zones_add(t_colony *colony, t_pool *pool, t_zone zone);
int32_t			zones_colour(t_colony *colony, t_pool *pool, t_slice name);

t_zone			colony_zone(const t_colony *colony, int32_t room);

/* How many turns it takes to enter a room, in any kind of colony. */
int32_t			colony_turns_into(const t_colony *colony, int32_t room);

/* A colony that is not Fly-in's has only its rooms, which hold one ant. */
int32_t			colony_resources(const t_colony *colony);
int32_t			resource_capacity(const t_colony *colony, int32_t resource);

/* The link between two zones, or NO_LINK; and a link's two zones. */
int32_t			link_resource(const t_colony *colony, int32_t a, int32_t b);
const int32_t	*resource_ends(const t_colony *colony, int32_t resource);

/* A zone's name, or a link's as `a-b`. */
void			resource_put(t_writer *out, const t_colony *colony,
					int32_t resource);

#endif
