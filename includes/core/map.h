/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   map.h                                              :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef MAP_H
# define MAP_H

# include "extensions/flyin.h"

/* The rules that schools and options differ on, as bits. */
typedef enum e_rule
{
	RULE_COMMENTS = 0x001,
	RULE_LINK_SELF = 0x002,
	RULE_NAME_SPACE = 0x004,
	RULE_LINKS_ONCE = 0x008,
	RULE_STOP_EARLY = 0x010,
	RULE_NARROW_DIRECT = 0x020,
	RULE_NAME_L = 0x040,
	RULE_END_COMMENTS = 0x080,
	RULE_TIMED = 0x100,
	RULE_FLYIN = 0x200,
	RULE_DETECT_FLYIN = 0x400,
	RULE_ECHO_ALL = 0x800,
	RULE_PLACES_ONCE = 0x1000,
	RULE_SILENT_REFUSAL = 0x2000,
	RULE_ONE_STATUS = 0x4000
}	t_rule;

/*
** One school's row. Where `ants_heading` is set, the echo has headings in
** place of comments. RULE_LINKS_ONCE forbids a repeated link, and by default
** a self link. RULE_STOP_EARLY: an empty or invalid line ends the map.
** RULE_FLYIN: the map is Fly-in's. RULE_DETECT_FLYIN: it is if it looks so.
** RULE_TIMED: `##cycle`, `##ant` and `##goal` are commands.
** RULE_ECHO_ALL: the echo keeps even `#wait`, `#proof` and `#toll`.
** RULE_SILENT_REFUSAL: any output without moves is a refusal.
** RULE_ONE_STATUS: every kind of failure has the `error_status`.
** `error_format` is the standard output for a bad map, and may take
** the reason as %v.
*/
typedef struct s_dialect
{
	const char	*name;
	int			rules;
	char		ant_letter;
	const char	*ants_heading;
	const char	*error_format;
	int			error_status;
	int64_t		max_ants;
}	t_dialect;

/*
** What a command wants of the parser besides the colony, as bits.
** MAP_ALL_VALID: this is the echo of a map that has no invalid line.
*/
typedef enum e_map_flag
{
	MAP_ECHO = 0x1,
	MAP_PLACES = 0x2,
	MAP_COMMENTS = 0x4,
	MAP_BEFORE_MOVES = 0x8,
	MAP_ALL_VALID = 0x10
}	t_map_flag;

typedef struct s_map_source
{
	t_reader		*reader;
	const t_dialect	*dialect;
	int				flags;
	t_size_check	fits;
}	t_map_source;

/*
** `dialect` is the one that was asked for, or Fly-in's where that was detected.
** `error` says why reading failed. Where a dialect lets a line end the map,
** `warning` says why that line is invalid, or `empty_line` is its number.
** `skipped_refusal`: a line between that one and the moves says "error".
** `batched_lines` counts the lines that were read the fast way, and
** `splits_tried` the dashes at which the others were cut.
*/
typedef struct s_map
{
	t_colony	colony;
	t_dialect	dialect;
	t_rope		echo;
	t_bytes		comments;
	t_writer	error;
	t_writer	warning;
	int64_t		empty_line;
	bool		skipped_refusal;
	int64_t		batched_lines;
	int64_t		splits_tried;
}	t_map;

bool			dialect_named(t_dialect *dialect, t_slice name);
void			dialect_set(t_dialect *dialect, t_rule rule, bool allowed);
t_map_source	map_source(t_reader *reader, const t_dialect *dialect,
					int flags);
bool			map_read(t_map *map, t_pool *pool, t_map_source source);
void			map_explain_end(const t_map *map, t_writer *reason);
void			map_echo(const t_map *map, t_writer *out);
void			map_write(const t_colony *colony, t_writer *out,
					t_slice remark);
void			map_write_generated(const t_colony *colony, t_writer *out,
					int64_t turns);

#endif
