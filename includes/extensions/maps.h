/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   maps.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef MAPS_H
# define MAPS_H

# include "core/map.h"

/* Every kind of map: the schools' dialects, and the other syntaxes. */

bool			dialect_named(t_dialect *dialect, t_slice name);

/* The subject's; and where the dialect has them, more commands and tags. */
const t_syntax	*extended_syntax(void);

/* The syntax that the dialect asks for, or that the first line shows. */
const t_syntax	*map_syntax(t_reader *reader, const t_dialect *dialect);

/* map_parse, in that syntax. */
bool			map_read(t_map *map, t_pool *pool, t_map_source source);

/* The start of the first line that is neither empty nor a comment. */
t_slice			map_peek_line(t_reader *reader);

void			map_write(const t_colony *colony, t_writer *out,
					t_slice remark);

#endif
