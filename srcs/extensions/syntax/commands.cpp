/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   commands.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

static void	open_marks(t_parser *parser)
{
	parser->syntax_state = ft_alloc_zero(parser->pool, 1, sizeof(t_marks));
}

static bool	parse_cycle(t_parser *parser, t_slice digits)
{
	if (digits.size == 0 || ft_span(digits, "01") < digits.size)
		return (refuse_line(parser,
				"##cycle takes digits 0 and 1, as in ##cycle 0110, not %q",
				digits));
	if (!await_room(parser, &parser->command, "##cycle"))
		return (false);
	colony_add_cycle(parser->colony, parser->pool, digits);
	echo_text(parser, ft_string("##cycle "));
	echo_line(parser, digits);
	return (true);
}

/* A line of the subject's, maybe with tags. A ##cycle may be waiting for it. */
static bool	parse_other_line(t_parser *parser, t_slice line)
{
	const t_colony	*colony = parser->colony;
	const int64_t	cycle_line = parser->command.line;
	const size_t	tags = tags_begin(parser, line);

	if (tags == line.size && !parse_line(parser, line))
		return (explain_in_network(parser, line, tags));
	if (tags < line.size && !parse_tagged_line(parser,
			ft_trim(ft_take(line, tags)), ft_drop(line, tags)))
		return (explain_in_network(parser, line, tags));
	if (cycle_line && colony->start == colony->rooms - 1
		&& colony_walled(colony, colony->start, 0))
		return (refuse_at(parser, cycle_line,
				"the start is walled at turn 0, with every ant in it"));
	return (true);
}

/* A dialect without these commands still knows ##cycle, and ignores it. */
static bool	parse_timed_line(t_parser *parser, t_slice line)
{
	const bool	is_timed = parser_allows(parser, RULE_TIMED);
	t_slice		rest;
	t_marks		*marks;

	marks = (t_marks *)parser->syntax_state;
	rest = line;
	if (is_timed && ft_is(line, "##ant"))
		note_mark(parser, &marks->ants, line);
	else if (is_timed && ft_is(line, "##goal"))
		note_mark(parser, &marks->goals, line);
	else if (!ft_is(ft_first_field(&rest), "##cycle"))
		return (parse_other_line(parser, line));
	else if (is_timed)
		return (parse_cycle(parser, rest));
	else
		echo_comment(parser, line);
	parser->needs_start = !marks->ants.first_line;
	parser->needs_end = !marks->goals.first_line;
	return (true);
}

const t_syntax	*extended_syntax(void)
{
	static const t_syntax	syntax = {open_marks, parse_timed_line,
		extended_map_is_whole, explain_mistake};

	return (&syntax);
}
