/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   parse_link.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "parser.h"

/* Counts the dashes with a known room on each side, and keeps one such pair. */
static int	count_splits(const t_names *names, t_slice line, int32_t *ends)
{
	size_t	dash;
	int		splits;
	int32_t	a;
	int32_t	b;

	splits = 0;
	dash = ft_find(line, '-');
	while (dash < line.size && splits < 2)
	{
		if (names_may_hold(names, dash)
			&& names_may_hold(names, line.size - dash - 1))
		{
			a = names_find(names, ft_take(line, dash));
			b = names_find(names, ft_drop(line, dash + 1));
			if (a != NO_ROOM && b != NO_ROOM && ++splits)
			{
				ends[0] = a;
				ends[1] = b;
			}
		}
		dash += 1 + ft_find(ft_drop(line, dash + 1), '-');
	}
	return (splits);
}

/* With spaces in names, `hall 1.5 -2` is tried as a link but is a bad room. */
static bool	ends_in_figures(t_slice line)
{
	const t_slice	y = ft_last_field(&line);
	const t_slice	x = ft_last_field(&line);

	return (line.size > 0 && ft_span(x, "+-.,0123456789") == x.size
		&& ft_span(y, "+-.,0123456789") == y.size);
}

/* Blames the side that is left over once a known room is taken off. */
static bool	refuse_unknown(t_parser *parser, t_slice line)
{
	const t_names	*names = &parser->colony->names;
	t_slice			unknown;
	size_t			dash;

	explain_slip(parser, line);
	dash = ft_find(line, '-');
	if (dash == line.size || ends_in_figures(line))
		return (refuse_room_shape(parser, line));
	unknown = ft_take(line, dash);
	while (dash < line.size)
	{
		if (names_may_hold(names, dash)
			&& names_find(names, ft_take(line, dash)) != NO_ROOM)
			unknown = ft_drop(line, dash + 1);
		else if (names_may_hold(names, line.size - dash - 1)
			&& names_find(names, ft_drop(line, dash + 1)) != NO_ROOM)
			unknown = ft_take(line, dash);
		dash += 1 + ft_find(ft_drop(line, dash + 1), '-');
	}
	return (ft_refuse_at(parser->io, parser->reader->line,
			"link to unknown room %q", unknown));
}

/* The set is a table of names: here the bytes of the two rooms' numbers. */
static bool	is_repeat(t_parser *parser, const int32_t *ends)
{
	int32_t	pair[2];
	t_name	name;

	pair[0] = ends[ends[0] > ends[1]];
	pair[1] = ends[ends[0] <= ends[1]];
	name = names_prepare(&parser->listed,
			ft_slice((const char *)pair, sizeof(pair)));
	return (!names_add(&parser->listed, &parser->io->pool, &name));
}

bool	parse_link(t_parser *parser, t_slice line)
{
	const int64_t	at = parser->reader->line;
	int32_t			ends[2];
	int				splits;

	splits = count_splits(&parser->colony->names, line, ends);
	if (splits == 0)
		return (refuse_unknown(parser, line));
	if (splits > 1)
		return (ft_refuse_at(parser->io, at,
				"the link %q splits into known rooms in two ways", line));
	if (!nothing_pending(parser))
		return (false);
	if (ends[0] == ends[1] && !parser_allows(parser, RULE_LINK_SELF))
		return (ft_refuse_at(parser->io, at,
				"%q links a room to itself (--link-self accepts it)", line));
	if (parser_allows(parser, RULE_LINKS_ONCE) && is_repeat(parser, ends))
		return (ft_refuse_at(parser->io, at,
				"a second link %q, which --dialect %s forbids", line,
				parser->dialect->name));
	if (ends[0] != ends[1])
		colony_add_tunnel(parser->colony, &parser->io->pool, ends[0], ends[1]);
	enter_stage(parser, STAGE_LINKS);
	echo_line(parser, line);
	return (true);
}
