/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   output.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/flyin.h"
#include "extensions/maps.h"
#include "judging.h"

/* Whether the line could be the first of a map. */
static bool	begins_map(const t_judge *judge, t_slice line)
{
	if (flyin_is_first_line(line))
		return (true);
	line = ft_trim(ft_take(line, ft_find(line, '#')));
	return (!(judge->dialect->rules & RULE_FLYIN) && line.size > 0
		&& ft_span(line, "+-0123456789") == line.size);
}

/* Until a map has told, a drone's move is a move too. */
static bool	has_move(const t_judge *judge, t_slice line)
{
	if (!judge->has_true_map && judge->dialect->rules & RULE_DETECT_FLYIN
		&& moves_line_has_move(line, FLYIN_LETTER))
		return (true);
	return (moves_line_has_move(line, judge->dialect->ant_letter));
}

/* Comments are looked past, and left unread. */
static t_opening	look_at_opening(t_judge *judge)
{
	t_reader	*in;
	t_slice		line;

	in = judge->output;
	while (in->taken < MAP_SIZE_LIMIT && *ft_peek_past_blanks(in).data == '\n')
		ft_skip_empty_lines(in);
	if (ft_peek(in, 1).size == 0)
		return (OPENS_EMPTY);
	line = map_peek_line(in);
	if (begins_map(judge, line))
		return (OPENS_WITH_MAP);
	if (has_move(judge, line))
		return (OPENS_WITH_MOVES);
	if (line.size == 0 || moves_is_refusal(line))
		return (OPENS_WITH_REMARK);
	return (OPENS_WITH_TEXT);
}

/* Where text is skipped, that goes for the lines before the echo too. */
t_opening	output_opening(t_judge *judge)
{
	t_opening	opening;
	t_slice		line;

	opening = look_at_opening(judge);
	while (opening == OPENS_WITH_TEXT && judge->settings.skips_text
		&& judge->output->taken < FT_LINE_LIMIT)
	{
		while (ft_read_line(judge->output, &line) == FT_LINE_OK
			&& (ft_trim(line).size == 0 || ft_starts(ft_trim(line), "#")))
			ft_skip_empty_lines(judge->output);
		opening = look_at_opening(judge);
	}
	return (opening);
}

/* Whether only white space is left. */
bool	output_is_over(t_judge *judge)
{
	const t_slice	rest = ft_peek(judge->output, FT_LINE_LIMIT);

	return (rest.size < FT_LINE_LIMIT && ft_span(rest, " \t\n") == rest.size);
}
