/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tag_mistakes.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:57:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:57:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

/* What was likely meant by a line that has failed; or NULL. */
static const char	*advice_for(const t_parser *parser, t_slice head,
	bool has_tags)
{
	const t_error_kind	kind = parser->error->kind;
	t_slice				rest;

	rest = head;
	if (!has_tags && (ft_contains(head, "=") || ft_is(ft_last_field(&rest),
				"exit")) && ft_contains(head, " ") && !has_room_shape(head))
		return ("tags go inside [ ], at the end of the line");
	if (kind == ERROR_SPACE_IN_NAME && ft_contains(head, " ["))
		return ("tags go after the coordinates");
	if (!has_tags && draft_is_empty(&((t_marks *)parser->syntax_state)->draft))
		return (NULL);
	if (kind == ERROR_NAME_LIKE_A_MOVE)
		return ("no name begins with L, as a move does; write it as l");
	if (kind == ERROR_COMMENT_AFTER_TEXT)
		return ("a comment needs a line of its own");
	if (ft_contains(head, "->"))
		return ("a tunnel that leads one way is a-b [one-way]");
	if (has_tags && !ft_contains(head, " ") && !ft_contains(head, "-"))
		return ("a room needs two coordinates before its tags; 0 0 will do");
	return (NULL);
}

/* The subject's own advice, such as another dialect, is no use in a network. */
bool	explain_in_network(t_parser *parser, t_slice line, size_t tags)
{
	const char	*advice;

	if (!parser_allows(parser, RULE_TIMED) || parser->stage == STAGE_ANTS)
		return (false);
	advice = advice_for(parser, ft_trim(ft_take(line, tags)), tags < line.size);
	if (!advice)
		return (false);
	error_open(parser->error, parser->pool);
	return (refuse_line(parser, "%q: %s", line, advice));
}
