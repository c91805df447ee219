/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   dinic.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef DINIC_H
# define DINIC_H

# include "over_time.h"

/*
** Dinic's maximum flow, in which a tunnel has length 1 and waiting has none.
** So a phase fills a route at every turn at once, and the number of phases
** follows the map and not the horizon.
**
** A phase labels each node with its level, the fewest tunnels from it to an
** exit that admits more. Then each source sends its ants down the levels.
*/

/* Levels count from AT_EXIT. A node that is SETTLED is left out for good. */
# define UNLABELLED 0
# define AT_EXIT 1
# define SETTLED -1

/* In place of a link: all of the node's are known to lead nowhere. */
# define EXHAUSTED -1

/*
** `link` is how many of its links lead nowhere. `skip` is a later and an
** earlier node with nothing of use on the way to it: only labelled nodes while
** labelling, and only exhausted ones afterwards.
*/
typedef struct s_level_mark
{
	int32_t	level;
	int32_t	link;
	int32_t	skip[2];
}	t_level_mark;

/* The nodes of a room from the place `first` to `last`, labelled together. */
typedef struct s_stretch
{
	int32_t	room;
	int32_t	first;
	int32_t	last;
}	t_stretch;

typedef struct s_source
{
	int32_t	room;
	int32_t	place;
	int32_t	*ants;
}	t_source;

/*
** A path's stay in one room: it comes in at the node `entry`, goes to one
** `side` along the row, and leaves `at` by a link. So many ants can come
** `to_entry`, and `to_link`.
*/
typedef struct s_visit
{
	int32_t		room;
	int32_t		entry;
	int32_t		at;
	int32_t		side;
	uint32_t	to_entry;
	uint32_t	to_link;
}	t_visit;

/*
** The sinks are the exits' rows at the place `sink`. `stretches` is the queue
** of the labelling, and lists all that is labelled. `on_phase` may be NULL.
*/
typedef struct s_dinic
{
	t_flow			*flow;
	t_pool			*pool;
	t_level_mark	*labels;
	int32_t			sink;
	t_bytes			sources;
	t_bytes			stretches;
	t_bytes			path;
	t_progress		on_phase;
}	t_dinic;

/* The sources are the ants that wait, and the sinks are at the horizon. */
void			dinic_open(t_dinic *dinic, t_flow *flow);
void			dinic_close(t_dinic *dinic);
void			dinic_add_source(t_dinic *dinic, int32_t room, int32_t place,
					int32_t *ants);
int32_t			dinic_level(const t_dinic *dinic, int32_t room, int32_t place);

/* Sends all that can be sent. It leaves no source in the list. */
void			dinic_run(t_dinic *dinic);

/*
** It stops once every source has a level. With none in the list it labels all
** that can reach a sink: after dinic_run, that is one side of a minimum cut.
*/
void			label_levels(t_dinic *dinic);

/* Gives that level to all that is labelled, and forgets it. */
void			labels_replace(t_dinic *dinic, int32_t level);

/* Finds a path down the levels; false where none is left. */
bool			find_descent(t_dinic *dinic, const t_source *source);
const t_link	*visit_link(const t_dinic *dinic, const t_visit *visit);

/* Sends as many ants as the path takes. */
void			send_down(t_dinic *dinic, const t_source *source);

/* From that node of the room to one side, the first that is not exhausted. */
int32_t			next_open_node(t_dinic *dinic, int32_t room, int32_t node,
					int side);
void			exhaust_node(t_dinic *dinic, int32_t node);

#endif
