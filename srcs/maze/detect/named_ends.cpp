/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   named_ends.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* Between a name and its numbers, as in `start_cell = new Point(1, 1)`. */
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LONGEST_NAME 28

/* Among the numbers. In brackets they may have labels, and several lines. */
#define BETWEEN " \t,=y"
#define IN_BRACKETS " \t\n,=:\"'xyrowcl[{("
#define DIGITS "0123456789"

/* How the names of a start and of an end begin. */
static const char *const	g_names[][2] = {
{"start", "end"},
{"entr", "exit"},
{"source", "goal"},
{"src", "dest"},
{"begin", "finish"},
{"origin", "target"},
{NULL, NULL}
};

/* Takes the pair of numbers that follows a name, if it is just a pair. */
static void	take_place(t_noted_ends *ends, int end, t_slice text)
{
	int64_t	pair[2];

	text = ft_drop(text, ft_span(ft_take(text, LONGEST_NAME),
				LETTERS " \t_\"':="));
	if (ft_span(text, OPENERS) == 1)
		text = ft_take(text, ft_span(text, IN_BRACKETS DIGITS));
	else
		text = ft_take(text, ft_span(text, BETWEEN DIGITS));
	if (line_numbers(text, IN_BRACKETS, pair, 2) != 2)
		return ;
	ends->places[end] = place_at(pair[0], pair[1]);
	ends->is_row_first = ft_find(text, 'y') == text.size;
}

/* Such as `start = (1, 1)` and `"goal": [5, 7]`, anywhere in the text. */
void	find_named_ends(t_noted_ends *ends, t_slice text)
{
	size_t	size;
	int		name;

	ft_zero(ends, sizeof(*ends));
	ends->places[0].x = -1;
	ends->places[1].x = -1;
	while (text.size > 0)
	{
		size = 0;
		while (size < text.size && ft_lower(text.data[size]) >= 'a'
			&& ft_lower(text.data[size]) <= 'z')
			size++;
		name = 0;
		while (size > 2 && g_names[name / 2][name % 2])
		{
			if (ends->places[name % 2].x < 0
				&& ft_starts_any_case(text, g_names[name / 2][name % 2]))
				take_place(ends, name % 2, text);
			name++;
		}
		text = ft_drop(text, size + 1);
	}
}
