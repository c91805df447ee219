/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   commands.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef COMMANDS_H
# define COMMANDS_H

# include "core/parser.h"
# include "extensions/maps.h"
# include "extensions/network.h"

/*
** `##ant` and `##goal` are unknown commands beside `##start` and `##end`, which
** may come later. So they are only noted, and judged once the map is whole.
**
** These are the rooms that one of them marks, and its `lines`. `stray_line` is
** the first of those that can have no room; like `first_line`, it is 0 where
** there is none.
*/
typedef struct s_room_marks
{
	t_ints	rooms;
	t_ints	lines;
	int64_t	first_line;
	int64_t	stray_line;
}	t_room_marks;

/* The parser's `syntax_state`. */
typedef struct s_marks
{
	t_room_marks	ants;
	t_room_marks	goals;
	t_draft			draft;
}	t_marks;

void	note_mark(t_parser *parser, t_room_marks *marks, t_slice line);
bool	have_rooms(t_parser *parser, const t_room_marks *marks,
			const char *command);
bool	timed_map_is_whole(t_parser *parser);
bool	extended_map_is_whole(t_parser *parser);

size_t	tags_begin(t_parser *parser, t_slice line);
bool	explain_in_network(t_parser *parser, t_slice line, size_t tags);
bool	parse_tagged_line(t_parser *parser, t_slice head, t_slice tags);

#endif
