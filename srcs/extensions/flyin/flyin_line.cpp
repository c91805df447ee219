/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_line.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "flyin_parser.h"

static const char *const	g_keywords[] = {COUNT_WORD, "start_hub", "end_hub",
	"hub", "connection", NULL};

static bool	parse_count(t_parser *parser, t_slice text)
{
	int64_t		*drones;
	t_number	result;

	drones = &parser->colony->ants;
	if (*drones > 0)
		return (flyin_refuse(parser, "a second nb_drones"));
	result = ft_parse_number(text, drones);
	if (result == FT_NUMBER_MALFORMED || text.data[0] == '-'
		|| (result == FT_NUMBER_OK && *drones == 0))
		return (flyin_refuse(parser,
				"nb_drones takes a whole number from 1, not %q", text));
	if (result == FT_NUMBER_TOO_LARGE || *drones > parser->dialect->max_ants)
		return (refuse_as(parser, ERROR_TOO_MANY_ANTS, "the drone count %q is "
				"above %l", text, parser->dialect->max_ants));
	return (true);
}

/* The line does not begin with a keyword and its colon. */
static bool	refuse_keyword(t_parser *parser, t_slice before_colon)
{
	const t_slice	word = ft_first_field(&before_colon);

	if (flyin_word_number(word, g_keywords) >= 0)
		return (flyin_refuse(parser, "%v needs a colon straight after it",
				word));
	if (parser->colony->ants == 0 && ft_count_digits(word) == word.size
		&& word.size > 0)
		return (refuse_as(parser, ERROR_IS_LEM_IN_MAP, "%q is the ant count "
				"of a lem-in map; a Fly-in map begins with nb_drones: %v", word,
				ft_take(word, 10)));
	return (flyin_refuse_word(parser, "keyword", word, g_keywords));
}

/* A line that is trimmed, without its comment, and not empty. */
bool	flyin_parse_line(t_parser *parser)
{
	const size_t	colon = ft_find(parser->line, ':');
	const t_slice	keyword = ft_take(parser->line, colon);
	const t_slice	rest = ft_trim(ft_drop(parser->line, colon + 1));

	if (colon == parser->line.size || flyin_word_number(keyword, g_keywords)
		< 0)
		return (refuse_keyword(parser, keyword));
	if (ft_is(keyword, COUNT_WORD))
		return (parse_count(parser, rest));
	if (parser->colony->ants == 0)
		return (flyin_refuse(parser, "%v before nb_drones, which comes first",
				keyword));
	if (ft_is(keyword, "connection"))
		return (flyin_parse_link(parser, rest));
	if (ft_is(keyword, "hub"))
		return (flyin_parse_zone(parser, rest, NULL));
	if (ft_is(keyword, "start_hub") && parser->colony->start == NO_ROOM)
		return (flyin_parse_zone(parser, rest, &parser->colony->start));
	if (ft_is(keyword, "end_hub") && parser->colony->end == NO_ROOM)
		return (flyin_parse_zone(parser, rest, &parser->colony->end));
	return (flyin_refuse(parser, "a second %v", keyword));
}

/* Whether it has a keyword, or a misspelling of `hub:` or `connection:`. */
bool	flyin_is_statement(t_slice line)
{
	const t_slice	keyword = ft_trim(ft_take(line, ft_find(line, ':')));

	return (flyin_word_number(keyword, g_keywords) >= 0
		|| ft_nearest_word(keyword, g_keywords + 3));
}

bool	flyin_is_first_line(t_slice line)
{
	return (ft_starts(line, COUNT_WORD));
}
