/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_parser.h                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FLYIN_PARSER_H
# define FLYIN_PARSER_H

# include "core/parser.h"
# include "extensions/flyin.h"

# define COUNT_WORD "nb_drones"

/* The first three belong on a zone, and the last on a link. */
typedef enum e_tag
{
	TAG_ZONE,
	TAG_COLOR,
	TAG_MAX_DRONES,
	TAG_MAX_LINK_CAPACITY,
	TAG_COUNT
}	t_tag;

/* Each tag's value, which is empty where the line does not give it. */
typedef struct s_tags
{
	t_slice	value[TAG_COUNT];
}	t_tags;

void	flyin_explain(t_parser *parser, t_slice line);
bool	flyin_refuse(t_parser *parser, const char *format, ...);
bool	flyin_refuse_word(t_parser *parser, const char *what, t_slice word,
			const char *const *known);
int		flyin_word_number(t_slice word, const char *const *known);

bool	flyin_parse_line(t_parser *parser);
bool	flyin_parse_zone(t_parser *parser, t_slice text, int32_t *terminal);
bool	flyin_parse_link(t_parser *parser, t_slice text);
bool	flyin_parse_tags(t_parser *parser, t_slice text, bool on_link,
			t_tags *tags);
bool	flyin_parse_capacity(t_parser *parser, const t_tags *tags, t_tag tag,
			int32_t *capacity);

#endif
