/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   grammar.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef GRAMMAR_H
# define GRAMMAR_H

# include "core/parser.h"

/* How many plain lines are scanned before the first is looked up. */
# define PLAIN_BATCH 32
# define PLAIN_NAME 4096
# define CACHED_NAMES 65536

bool	parse_hash_line(t_parser *parser, t_slice line);
bool	parse_room(t_parser *parser, t_slice line);
bool	parse_link(t_parser *parser, t_slice line);

bool	name_is_valid(t_parser *parser, t_slice name);
bool	place_is_free(t_parser *parser, t_slice room, t_place place);
bool	ends_in_figures(t_slice line);
bool	refuse_room_shape(t_parser *parser, t_slice line);
bool	find_link_ends(t_parser *parser, t_slice line, int32_t *ends);
void	list_likely_splits(t_parser *parser, t_slice line, t_ints *dashes);
bool	nothing_pending(t_parser *parser);
void	enter_stage(t_parser *parser, t_stage stage);
void	note_misspelt_terminal(t_parser *parser, t_slice line);

void	mark_line(t_parser *parser);
void	parse_plain_lines(t_parser *parser);
size_t	plain_room(const t_parser *parser, const char *line, t_name *name);
size_t	plain_link(const t_parser *parser, const char *line, t_name *ends);

#endif
