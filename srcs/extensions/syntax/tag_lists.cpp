/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tag_lists.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

/*
** Where the line's `[...]` begins, or its size. A name may hold brackets, so a
** line that is a room or a link as it stands has no tags. Nor is a terminal's
** colour code one.
*/
size_t	tags_begin(t_parser *parser, t_slice line)
{
	size_t	begin;
	size_t	at;

	if (ft_find(line, '[') == line.size || line.data[0] == '#'
		|| parser->stage == STAGE_ANTS || !parser_allows(parser, RULE_TIMED)
		|| ft_contains(line, "\x1b[") || has_room_shape(line)
		|| is_link(parser, line))
		return (line.size);
	begin = line.size;
	at = 0;
	while (++at < line.size)
	{
		if (line.data[at] == '[' && ft_is_blank(line.data[at - 1]))
			return (at);
		if (line.data[at] == '[')
			begin = at;
	}
	return (begin);
}

static bool	is_closed(t_parser *parser, t_slice tags)
{
	const t_slice	after = ft_trim(ft_drop(tags, ft_find(tags, ']') + 1));

	if (ft_find(tags, ']') == tags.size)
		return (refuse_line(parser, "the [ of %q is not closed", tags));
	if (ft_starts(after, "#"))
		return (refuse_line(parser, "the comment %q follows the tags; give it "
				"a line of its own", after));
	return (after.size == 0 || refuse_line(parser, "%q follows the ]; all tags "
			"go inside one [ ] at the end of the line", after));
}

/* With one space between fields, and the tags as they were typed. */
static void	echo_tagged(t_parser *parser, t_slice head, t_slice list)
{
	const char	*lead = "[";

	while (head.size > 0)
	{
		echo_text(parser, ft_first_field(&head));
		echo_text(parser, ft_string(" "));
	}
	while (list.size > 0)
	{
		echo_text(parser, ft_string(lead));
		echo_text(parser, ft_first_field(&list));
		lead = " ";
	}
	echo_line(parser, ft_string("]"));
}

/* A link from a room to itself is not kept, and its tags change nothing. */
static bool	keep_tags(t_parser *parser, t_slice list, bool is_kept)
{
	const t_colony	*colony = parser->colony;
	t_draft			*draft;
	t_tag_values	values;

	draft = &((t_marks *)parser->syntax_state)->draft;
	ft_zero(&values, sizeof(values));
	if (!tags_parse(&values, list, parser->stage == STAGE_LINKS, parser->error))
	{
		parser->error->line = parser->reader->line;
		return (false);
	}
	if (parser->stage == STAGE_ROOMS)
		*draft_room(draft, parser->pool, colony->rooms - 1) = values;
	else if (is_kept)
		*draft_tunnel(draft, parser->pool,
			(int32_t)(colony->tunnels.count / 2 - 1)) = values;
	return (true);
}

bool	parse_tagged_line(t_parser *parser, t_slice head, t_slice tags)
{
	const t_slice	list = ft_trim(ft_drop(ft_take(tags, tags.size - 1), 1));
	const size_t	tunnels = parser->colony->tunnels.count;
	const int		flags = parser->flags;
	bool			is_valid;

	if (!is_closed(parser, tags))
		return (false);
	parser->flags &= ~MAP_ECHO;
	is_valid = parse_line(parser, head);
	parser->flags = flags;
	if (!is_valid || !keep_tags(parser, list,
			parser->colony->tunnels.count > tunnels))
		return (false);
	echo_tagged(parser, head, list);
	return (true);
}
