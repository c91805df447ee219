/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parser.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PARSER_H
# define PARSER_H

# include "core/map.h"
# include "core/moves.h"

/* How many plain lines are scanned before the first is looked up. */
# define PLAIN_BATCH 32
# define PLAIN_NAME 4096
# define CACHED_NAMES 65536

typedef enum e_stage
{
	STAGE_ANTS,
	STAGE_ROOMS,
	STAGE_LINKS
}	t_stage;

/* A command that waits for its room; line 0 where there is none. */
typedef struct s_pending
{
	int64_t		line;
	const char	*command;
}	t_pending;

/*
** The rooms that one command marks, and its `lines`. `stray_line` is the first
** of those that can have no room; like `first_line`, it is 0 where there is
** none.
*/
typedef struct s_room_marks
{
	t_ints	rooms;
	t_ints	lines;
	int64_t	first_line;
	int64_t	stray_line;
}	t_room_marks;

/* Those of the rooms' names, once a long link has needed them. */
typedef struct s_fingerprints
{
	t_names		*set;
	uint64_t	base;
}	t_fingerprints;

/*
** `gap_line` is the latest empty line, or the last of the comments after it.
** `places` is the set of those in use, where two rooms may not share one.
*/
typedef struct s_parser
{
	t_pool			*pool;
	t_writer		*error;
	t_map			*map;
	t_colony		*colony;
	t_reader		*reader;
	const t_dialect	*dialect;
	int				flags;
	t_stage			stage;
	t_pending		terminal;
	t_pending		cycle;
	t_room_marks	ants;
	t_room_marks	goals;
	int64_t			misspelt_line[2];
	int64_t			gap_line;
	t_names			*places;
	t_bytes			clean;
	t_fingerprints	fingerprints;
	t_ints			dashes;
	t_size_check	fits;
}	t_parser;

void	parser_open(t_parser *parser, t_map *map, t_pool *pool,
			t_map_source source);
bool	parser_allows(const t_parser *parser, t_rule rule);
bool	refuse_line(t_parser *parser, const char *format, ...);
void	list_likely_splits(t_parser *parser, t_slice line, t_ints *dashes);
bool	find_link_ends(t_parser *parser, t_slice line, int32_t *ends);
bool	parse_map(t_parser *parser);
bool	next_map_line(t_parser *parser, t_slice *line);
bool	end_at_invalid_line(t_parser *parser, t_slice line);
bool	name_is_valid(t_parser *parser, t_slice name);
bool	place_is_free(t_parser *parser, t_slice room, t_place place);
bool	parse_line(t_parser *parser, t_slice line);
bool	parse_hash_line(t_parser *parser, t_slice line);
bool	parse_room(t_parser *parser, t_slice line);
bool	parse_link(t_parser *parser, t_slice line);
bool	has_room_shape(t_slice line);
bool	refuse_room_shape(t_parser *parser, t_slice line);
bool	settle_pending(t_parser *parser);
bool	nothing_pending(t_parser *parser);
bool	note_mark(t_parser *parser, t_room_marks *marks, t_slice line);
bool	settle_marks(t_parser *parser);
bool	map_is_whole(t_parser *parser);
void	parse_plain_lines(t_parser *parser);

size_t	plain_room(const t_parser *parser, const char *line, t_name *name);
size_t	plain_link(const t_parser *parser, const char *line, t_name *ends);

void	echo_text(t_parser *parser, t_slice text);
void	echo_line(t_parser *parser, t_slice line);
void	echo_comment(t_parser *parser, t_slice line);
void	enter_stage(t_parser *parser, t_stage stage);

void	explain_mistake(t_parser *parser, t_slice line);
void	note_misspelt_terminal(t_parser *parser, t_slice line);

#endif
