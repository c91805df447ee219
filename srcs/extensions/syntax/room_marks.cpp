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

#include "commands.h"

void	note_mark(t_parser *parser, t_room_marks *marks, t_slice line)
{
	const t_ints	*rooms = &marks->rooms;

	if (marks->first_line == 0)
		marks->first_line = parser->reader->line;
	if (parser->stage == STAGE_ROOMS)
		echo_line(parser, line);
	else
		echo_comment(parser, line);
	if (marks->stray_line)
		return ;
	if (parser->stage != STAGE_ROOMS || (rooms->count > 0
			&& rooms->at[rooms->count - 1] == parser->colony->rooms))
		marks->stray_line = parser->reader->line;
	ft_ints_push(parser->pool, &marks->rooms, parser->colony->rooms);
	ft_ints_push(parser->pool, &marks->lines, (int32_t)parser->reader->line);
}

bool	have_rooms(t_parser *parser, const t_room_marks *marks,
	const char *command)
{
	const size_t	last = marks->rooms.count - 1;

	if (marks->stray_line)
		return (refuse_at(parser, marks->stray_line,
				"%s has no room of its own", command));
	if (marks->rooms.at[last] == parser->colony->rooms)
		return (refuse_at(parser, marks->lines.at[last],
				"%s has no room of its own", command));
	return (true);
}

static bool	settle_ants(t_parser *parser, const t_room_marks *ants)
{
	size_t	at;

	if (!have_rooms(parser, ants, "##ant"))
		return (false);
	at = 0;
	while (at < ants->rooms.count)
	{
		if (ants->rooms.at[at] == parser->colony->end)
			return (refuse_at(parser, ants->lines.at[at], "##ant on the end"));
		if (colony_walled(parser->colony, ants->rooms.at[at], 0))
			return (refuse_at(parser, ants->lines.at[at],
					"##ant on a room that is walled at turn 0"));
		at++;
	}
	if ((int64_t)at != parser->colony->ants)
		return (refuse_at(parser, ants->first_line, "the map has %n "
				"with ##ant, and the ant count is %l", (int64_t)at, "room",
				parser->colony->ants));
	parser->colony->placed = ants->rooms;
	return (true);
}

static bool	settle_goals(t_parser *parser, const t_room_marks *goals)
{
	size_t	at;

	if (!have_rooms(parser, goals, "##goal"))
		return (false);
	if (colony_changes(parser->colony))
		return (refuse_at(parser, goals->first_line,
				"##goal and ##cycle do not go together"));
	at = goals->rooms.count;
	while (at-- > 0)
	{
		if (goals->rooms.at[at] == parser->colony->start)
			return (refuse_at(parser, goals->lines.at[at],
					"##goal on the start"));
	}
	parser->colony->goals = goals->rooms;
	return (true);
}

/* A whole map has a start or marked ants, and an end or marked goals. */
bool	timed_map_is_whole(t_parser *parser)
{
	const t_colony	*colony = parser->colony;
	const t_marks	*marks = (const t_marks *)parser->syntax_state;
	const bool		is_strict = !parser_allows(parser, RULE_COMMENTS);

	if (!map_is_whole(parser))
		return (false);
	if (is_strict && colony->start != NO_ROOM && marks->ants.first_line)
		return (error_set(error_at(parser->error, marks->ants.first_line),
				ERROR_UNKNOWN_COMMAND,
				"unknown command \"##ant\" beside ##start"));
	if (is_strict && colony->end != NO_ROOM && marks->goals.first_line)
		return (error_set(error_at(parser->error, marks->goals.first_line),
				ERROR_UNKNOWN_COMMAND,
				"unknown command \"##goal\" beside ##end"));
	return ((colony->start != NO_ROOM || settle_ants(parser, &marks->ants))
		&& (colony->end != NO_ROOM || settle_goals(parser, &marks->goals)));
}
