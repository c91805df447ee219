/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   room_marks.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../../core/parse/parser.h"

/*
** `##ant` and `##goal` are unknown commands beside `##start` and `##end`, which
** may come later. So they are only noted, and judged once the map is whole.
*/

bool	note_mark(t_parser *parser, t_room_marks *marks, t_slice line)
{
	if (marks->first_line == 0)
		marks->first_line = parser->reader->line;
	if (parser->stage == STAGE_ROOMS)
		echo_line(parser, line);
	else
		echo_comment(parser, line);
	if (marks->stray_line)
		return (true);
	if (parser->stage != STAGE_ROOMS || (marks->rooms.count > 0
			&& marks->rooms.at[marks->rooms.count - 1]
			== parser->colony->rooms))
	{
		marks->stray_line = parser->reader->line;
		return (true);
	}
	ft_ints_push(parser->pool, &marks->rooms, parser->colony->rooms);
	ft_ints_push(parser->pool, &marks->lines, (int32_t)parser->reader->line);
	return (true);
}

static bool	have_rooms(t_parser *parser, const t_room_marks *marks,
	const char *command)
{
	const size_t	last = marks->rooms.count - 1;

	if (marks->stray_line)
		return (ft_fail_at(parser->error, marks->stray_line,
				"%s has no room of its own", command));
	if (marks->rooms.at[last] == parser->colony->rooms)
		return (ft_fail_at(parser->error, marks->lines.at[last],
				"%s has no room of its own", command));
	return (true);
}

static bool	settle_ants(t_parser *parser)
{
	const t_room_marks	*ants = &parser->ants;
	size_t				at;

	if (!have_rooms(parser, ants, "##ant"))
		return (false);
	at = 0;
	while (at < ants->rooms.count)
	{
		if (ants->rooms.at[at] == parser->colony->end)
			return (ft_fail_at(parser->error, ants->lines.at[at],
					"##ant on the end"));
		if (colony_walled(parser->colony, ants->rooms.at[at], 0))
			return (ft_fail_at(parser->error, ants->lines.at[at],
					"##ant on a room that is walled at turn 0"));
		at++;
	}
	if ((int64_t)at != parser->colony->ants)
		return (ft_fail_at(parser->error, ants->first_line, "the map has %n "
				"with ##ant, and the ant count is %l", (int64_t)at, "room",
				parser->colony->ants));
	parser->colony->placed = ants->rooms;
	return (true);
}

static bool	settle_goals(t_parser *parser)
{
	const t_room_marks	*goals = &parser->goals;
	size_t				at;

	if (!have_rooms(parser, goals, "##goal"))
		return (false);
	if (colony_changes(parser->colony))
		return (ft_fail_at(parser->error, goals->first_line,
				"##goal and ##cycle do not go together"));
	at = goals->rooms.count;
	while (at-- > 0)
	{
		if (goals->rooms.at[at] == parser->colony->start)
			return (ft_fail_at(parser->error, goals->lines.at[at],
					"##goal on the start"));
	}
	parser->colony->goals = goals->rooms;
	return (true);
}

/* The map has a start or marked ants, and an end or marked goals. */
bool	settle_marks(t_parser *parser)
{
	const t_colony	*colony = parser->colony;

	if (!parser_allows(parser, RULE_COMMENTS))
	{
		if (colony->start != NO_ROOM && parser->ants.first_line)
			return (ft_fail_at(parser->error, parser->ants.first_line,
					"unknown command \"##ant\" beside ##start (--comments "
					"accepts it)"));
		if (colony->end != NO_ROOM && parser->goals.first_line)
			return (ft_fail_at(parser->error, parser->goals.first_line,
					"unknown command \"##goal\" beside ##end (--comments "
					"accepts it)"));
	}
	return ((colony->start != NO_ROOM || settle_ants(parser))
		&& (colony->end != NO_ROOM || settle_goals(parser)));
}
