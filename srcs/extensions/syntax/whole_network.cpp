/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   whole_network.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

/* `##ant` is `ants=1`. */
static bool	tag_marked_ants(t_parser *parser, t_marks *marks)
{
	int32_t	*ants;
	size_t	at;

	if (marks->ants.first_line && !have_rooms(parser, &marks->ants, "##ant"))
		return (false);
	at = 0;
	while (at < marks->ants.rooms.count)
	{
		ants = draft_room(&marks->draft, parser->pool,
				marks->ants.rooms.at[at])->of + TAG_ANTS;
		if (*ants)
			return (refuse_at(parser, marks->ants.lines.at[at],
					"##ant before a room that has an ants tag"));
		*ants = 1;
		at++;
	}
	return (true);
}

static bool	network_is_whole(t_parser *parser, t_marks *marks)
{
	parser->needs_start = false;
	parser->needs_end = false;
	if (marks->goals.first_line)
		return (refuse_at(parser, marks->goals.first_line,
				"##goal and tags do not go together: a network has exits"));
	if (!map_is_whole(parser) || !tag_marked_ants(parser, marks))
		return (false);
	if (network_settle(parser->colony, &marks->draft, parser->pool,
			parser->error))
		return (true);
	parser->error->line = parser->reader->line;
	if (marks->draft.blamed != NO_ROOM)
		parser->error->line = parser_line_of(parser, marks->draft.blamed);
	return (false);
}

/* A map with any tag is a network. */
bool	extended_map_is_whole(t_parser *parser)
{
	t_marks	*marks;

	marks = (t_marks *)parser->syntax_state;
	if (draft_is_empty(&marks->draft))
		return (timed_map_is_whole(parser));
	return (network_is_whole(parser, marks));
}
