/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FLYIN_H
# define FLYIN_H

# include "core/map.h"
# include "core/tags.h"

/*
** The maps of 42's Fly-in:
**
**   nb_drones: 3
**   start_hub: yard 0 0 [color=green]
**   hub: mast 1 0 [zone=restricted max_drones=2]   # a comment
**   end_hub: roof 2 0
**   connection: yard-mast [max_link_capacity=2]
*/

/* What a drone's name begins with. */
# define FLYIN_LETTER 'D'

const t_syntax		*flyin_syntax(void);
bool				flyin_is_first_line(t_slice line);

/* Whether a line is meant as a map's, though it may be misspelt. */
bool				flyin_is_statement(t_slice line);

/* Writes the remark, and then a colony that has tags and places as a map. */
void				flyin_write(const t_colony *colony, t_writer *out,
						t_slice remark);

/* In the order of t_room_kind, and then NULL. */
const char *const	*flyin_kind_names(void);

/* The colour's number, which is new at its first mention. */
int32_t				flyin_colour(t_colony *colony, t_pool *pool, t_slice name);

/* Tags the tunnel that was added last, by the kinds of its two zones. */
void				flyin_tag_link(t_colony *colony, t_pool *pool,
						int32_t capacity);

#endif
