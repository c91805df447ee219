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

# include "core/zones.h"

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

/*
** `error` is told why a map is invalid. `comments` collects them, or is NULL.
** With `before_moves`, the map ends where the moves or the solver's other text
** begin, and an invalid line is left unread.
*/
typedef struct s_flyin_source
{
	t_reader		*reader;
	t_writer		*error;
	t_bytes			*comments;
	int64_t			max_drones;
	bool			before_moves;
	t_size_check	fits;
}	t_flyin_source;

/*
** Whether the first line that is no comment is Fly-in's. It consumes no input.
*/
bool		flyin_is_next(t_reader *reader);
bool		flyin_is_first_line(t_slice line);

/* Stores the coordinates too. */
bool		flyin_read(t_colony *colony, t_pool *pool,
				const t_flyin_source *source);

/* Writes the remark, and then a Fly-in colony that has places as a map. */
void		flyin_write(const t_colony *colony, t_writer *out, t_slice remark);

const char	*flyin_kind_name(t_zone_kind kind);

#endif
