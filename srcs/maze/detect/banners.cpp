/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   banners.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* Titles that are framed in what a maze could be drawn in. */

#define MOST_TITLE_LINES 4
#define LEAST_ROWS_BELOW 3
#define WIDEST_SIDE 4

/* One character over and over, but for its corners. */
static bool	is_rule(t_slice line)
{
	t_slice	unit;
	int		count;

	take_characters(&line, 1);
	unit = take_characters(&line, 1);
	count = 1;
	while (line.size > 0 && ft_equal(ft_take(line, unit.size), unit))
	{
		line = ft_drop(line, unit.size);
		count++;
	}
	take_characters(&line, 1);
	return (count > 2 && line.size == 0);
}

/* Between its two sides, a title has the rule's character once at most. */
static bool	is_title_line(t_slice line, t_slice rule)
{
	const size_t	side = ft_find(line, ' ');
	const char		drawn = rule.data[rule.size / 2];

	if (side <= WIDEST_SIDE && line.size > 2 * side
		&& ft_equal(ft_take(line, side), ft_drop(line, line.size - side)))
		line = ft_drop(ft_take(line, line.size - side), side);
	line = ft_drop(line, ft_find(line, drawn) + 1);
	return (ft_find(line, drawn) == line.size);
}

static bool	has_rows(t_slice text)
{
	int	count;

	count = 0;
	while (count < LEAST_ROWS_BELOW && next_full_line(&text).size > 0)
		count++;
	return (count == LEAST_ROWS_BELOW);
}

/* A rule, some words and a rule as long, above the rows. */
t_slice	after_banner(t_slice text)
{
	t_slice	rest;
	t_slice	rule;
	t_slice	line;
	int		lines;
	bool	has_title;

	rest = text;
	rule = next_full_line(&rest);
	has_title = false;
	lines = 0;
	while (is_rule(rule) && lines++ <= MOST_TITLE_LINES)
	{
		line = ft_trim(ft_next_line(&rest));
		if (has_title && is_rule(line) && line.size == rule.size
			&& has_rows(rest))
			return (rest);
		if (!is_title_line(line, rule))
			break ;
		has_title |= has_word(line);
	}
	return (text);
}

/* Such as `--- BFS ---`, unless it is just as wide as a row. */
bool	is_ruled_title(const t_alphabet *alphabet, t_slice line)
{
	size_t	rule;

	line = ft_trim(line);
	rule = ft_span(line, "-=*~#");
	return (rule > 1 && line.size > 2 * rule + 2
		&& line.size != alphabet->right - alphabet->left
		&& ft_equal(ft_take(line, rule), ft_drop(line, line.size - rule))
		&& line.data[rule] == ' ' && has_word(line));
}
