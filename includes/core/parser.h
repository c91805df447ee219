/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parser.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PARSER_H
# define PARSER_H

# include "core/map.h"
# include "core/moves.h"

/* The parser from inside: for other syntaxes, and for a map in an output. */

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

/* Those of the rooms' names, once a long link has needed them. */
typedef struct s_fingerprints
{
	t_names		*set;
	uint64_t	base;
}	t_fingerprints;

/*
**   line          the one being parsed, trimmed
**   is_over       no more is to be read; if `is_invalid`, because of that line
**   terminal      a ##start or ##end that waits for its room
**   command       another syntax's command that does
**   needs_start   false where ants begin elsewhere; `needs_end` likewise
**   gap_line      the latest empty line, or the last of the comments after it
**   places        the set of those in use, where two rooms may not share one
**   line_marks    where the rooms and tunnels stand: see parser_line_of
**   syntax_state  the syntax's own
*/
typedef struct s_parser
{
	t_pool			*pool;
	t_reader		*reader;
	t_map			*map;
	t_colony		*colony;
	t_error			*error;
	const t_dialect	*dialect;
	const t_syntax	*syntax;
	int				flags;
	t_slice			line;
	t_stage			stage;
	bool			is_over;
	bool			is_invalid;
	t_pending		terminal;
	t_pending		command;
	bool			needs_start;
	bool			needs_end;
	int64_t			misspelt_line[2];
	int64_t			gap_line;
	t_names			*places;
	t_bytes			clean;
	t_fingerprints	fingerprints;
	t_ints			dashes;
	t_ints			line_marks[2];
	void			*syntax_state;
}	t_parser;

/*
** What a kind of map is made of. `open` may be NULL. `parse_line` gets each
** line that is not empty, and `is_whole` says whether enough has been read.
** `explain` names the cause of a bad line, where that is a common one.
*/
struct s_syntax
{
	void	(*open)(t_parser *parser);
	bool	(*parse_line)(t_parser *parser, t_slice line);
	bool	(*is_whole)(t_parser *parser);
	void	(*explain)(t_parser *parser, t_slice line);
};

/* The steps of map_parse. */
void	parser_open(t_parser *parser, t_map *map, t_pool *pool,
			t_map_source source);
bool	parser_read_line(t_parser *parser);
void	parse_next(t_parser *parser);
bool	parse_finish(t_parser *parser);

bool	parser_allows(const t_parser *parser, t_rule rule);

/* The line of a room, or of a tunnel where those are numbered on from them. */
int64_t	parser_line_of(const t_parser *parser, int32_t item);

/* Each blames a line, the last one read unless it is given, and is false. */
bool	refuse_line(t_parser *parser, const char *format, ...);
bool	refuse_as(t_parser *parser, t_error_kind kind, const char *format, ...);
bool	refuse_at(t_parser *parser, int64_t line, const char *format, ...);

/* The subject's syntax, for others to build on. */
bool	parse_line(t_parser *parser, t_slice line);
bool	map_is_whole(t_parser *parser);
void	explain_mistake(t_parser *parser, t_slice line);
bool	has_room_shape(t_slice line);
bool	is_link(t_parser *parser, t_slice line);
bool	await_room(t_parser *parser, t_pending *pending, const char *name);

void	echo_text(t_parser *parser, t_slice text);
void	echo_line(t_parser *parser, t_slice line);
void	echo_comment(t_parser *parser, t_slice line);

#endif
