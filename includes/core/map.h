/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   map.h                                              :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef MAP_H
# define MAP_H

# include "core/colony.h"
# include "core/dialect.h"
# include "core/errors.h"

/* From text to a colony, and to the echo that goes before the moves. */

typedef struct s_syntax	t_syntax;

/*
** What to keep besides the colony, as bits. MAP_IN_OUTPUT: the map is the echo
** in a solver's output, so moves may follow.
*/
typedef enum e_map_flag
{
	MAP_ECHO = 0x1,
	MAP_PLACES = 0x2,
	MAP_COMMENTS = 0x4,
	MAP_IN_OUTPUT = 0x8
}	t_map_flag;

typedef struct s_map_source
{
	t_reader		*reader;
	const t_dialect	*dialect;
	const t_syntax	*syntax;
	int				flags;
}	t_map_source;

/*
** `dialect` is the one that the map turned out to be in. Where that lets a line
** end the map, `warning` says why the line is invalid, or `empty_line` is its
** number. `batched_lines` counts the lines that were read the fast way, and
** `splits_tried` the dashes at which the others were cut.
*/
typedef struct s_map
{
	t_colony	colony;
	t_dialect	dialect;
	t_rope		echo;
	t_bytes		comments;
	t_error		error;
	t_error		warning;
	int64_t		empty_line;
	int64_t		batched_lines;
	int64_t		splits_tried;
}	t_map;

/* A source in the subject's syntax. */
t_map_source	map_source(t_reader *reader, const t_dialect *dialect,
					int flags);

/* False, with the map's `error`, where it is invalid. */
bool			map_parse(t_map *map, t_pool *pool, t_map_source source);

void			map_explain_end(const t_map *map, t_error *error);
void			map_echo(const t_map *map, t_writer *out);

#endif
