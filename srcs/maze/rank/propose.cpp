/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   propose.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

/* A small maze of these may nearly all pass for a head. */
#define DIGITS_AND_MARKS "0123SEGFABsegfab \t\n,;"

/* Whether digits make up a good part of the rows, and blanks are no cells. */
static bool	is_digits(const t_sample *sample, const t_maze_request *request)
{
	t_alphabet	digits;
	t_place		counts;

	if (request->is_format_named || request->spacing != SPACING_UNKNOWN)
		return (request->format == FORMAT_DIGITS);
	if (!ft_contains(sample->rows, "0") && (ft_contains(sample->rows, "1   ")
			|| ft_contains(sample->rows, "\t \t")))
		return (false);
	ft_zero(&digits, sizeof(digits));
	ft_fill(digits.has + '0', true, 10);
	counts = alphabet_count(&digits, sample->rows);
	if (is_made_of(sample->text, DIGITS_AND_MARKS)
		&& (ft_contains(sample->text, "0") || ft_contains(sample->text, "1")))
		return (true);
	return (3 * counts.x > counts.y
		&& (sample->is_list || !ft_contains(sample->rows, "#")));
}

/* Whether the row is three characters or more, with `bytes` between them. */
static bool	is_parted_by(t_slice row, const char *bytes)
{
	int	count;

	count = 0;
	row = ft_drop(row, ft_span(row, bytes));
	while (row.size > 0)
	{
		take_characters(&row, 1);
		take_characters(&row, ft_starts(row, VARIATION_SELECTOR));
		if (row.size > 0 && !is_among(*row.data, bytes))
			return (false);
		row = ft_drop(row, ft_span(row, bytes));
		count++;
	}
	return (count > 2);
}

/*
** As bits. Only blanks leave a doubt, since they may be floor. A row of digits
** may end with a comma and have no other.
*/
static int	likely_separators(const t_sample *sample, t_spacing spacing,
	bool has_digits)
{
	const t_slice	top = top_row(sample);

	if (spacing == SPACING_PACKED)
		return (1 << SEPARATOR_NONE);
	if (spacing == SPACING_SPACED)
		return (1 << SEPARATOR_PITCH);
	if (sample->is_list)
		return (1 << SEPARATOR_LIST);
	if (ft_find(top, ',') + has_digits < top.size
		|| ft_find(top, ';') + has_digits < top.size
		|| (ft_contains(top, "\t") && !has_digits))
		return (1 << SEPARATOR_COMMAS);
	if (ft_span(top, BARS) == 1 && !is_made_of(top, BARS " ")
		&& (is_parted_by(top, BARS)
			|| (ft_contains(top, " | ") && is_parted_by(top, BARS " "))))
		return (1 << SEPARATOR_BARS);
	if (!has_digits)
		return (1 << SEPARATOR_NONE | is_parted_by(top, " ") << SEPARATOR_PITCH
			| (has_word(top) && ft_contains(top, " ")) << SEPARATOR_BLANKS);
	return (1 << SEPARATOR_BLANKS | !(ft_contains(sample->text, "0")
			&& ft_contains(sample->rows, "1")) << SEPARATOR_NONE);
}

/*
** A first trial has no wall, and finds the symbols that could be it. It is a
** candidate only if none of them is a usual wall. Another legend is tried where
** the usual one leaves symbols unexplained, or a walled maze without its ends.
*/
static void	propose_walls(t_ranking *ranking, t_choice *choice)
{
	t_candidate	*usual;

	choice->wall = NO_WALL;
	choice->legend = LEGEND_USUAL;
	usual = try_choice(ranking, choice);
	if (!ranking->has_usual_wall)
		rank_candidate(ranking, usual);
	while (++choice->wall < SYMBOLS)
	{
		if (!ranking->may_be_wall[choice->wall])
			continue ;
		choice->legend = LEGEND_USUAL;
		usual = rank_candidate(ranking, try_choice(ranking, choice));
		choice->legend = LEGEND_OTHERS_ARE_WALL;
		if (usual->matrix.others > !ranking->sample.is_whole)
			rank_candidate(ranking, try_choice(ranking, choice));
		choice->legend = LEGEND_LONE_MARKS;
		if (ranking->sample.is_whole && usual->steps == NO_ENDS_FOUND
			&& usual->points[FEATURE_OUTLINE] > WALLED_POINTS)
			rank_candidate(ranking, try_choice(ranking, choice));
	}
}

/* Among digits, a line of numbers above the maze could be a row of it. */
void	propose_all(t_ranking *ranking)
{
	const t_sample	*sample = &ranking->sample;
	const bool		has_digits = is_digits(sample, ranking->reading->request);
	const int		separators = likely_separators(sample,
			ranking->reading->request->spacing, has_digits);
	t_choice		choice;
	int				separator;

	separator = -1;
	while (++separator < SEPARATORS)
	{
		choice.separator = (t_separator)separator;
		choice.format = FORMAT_BLOCKS;
		if (has_digits && separator != SEPARATOR_NONE)
			choice.format = FORMAT_DIGITS;
		choice.head_lines = sample->head.lines
			* (!has_digits || sample->is_list);
		while (separators >> separator & 1
			&& choice.head_lines <= sample->head.lines)
		{
			propose_walls(ranking, &choice);
			choice.head_lines++;
		}
	}
}
