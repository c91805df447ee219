/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   notes.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* Beside an opening these point to it: v, ^ and |; or -> and <=. */
#define ARROWS " \t<>^vV|-=\xe2\x86\x90\x91\x92\x93"

/* What a row with no wall in it may hold: marks, and a route. */
#define OPEN_ROW " \tSsEeGgABF*.ox+"

/* The digits of MAZE_SIDE_LIMIT. A longer number is a row. */
#define SIZE_DIGITS 7

/* Three different letters side by side. No row of a maze has those. */
static bool	has_word(t_slice text)
{
	char	seen[2];
	char	letter;
	int		count;

	count = 0;
	while (text.size > 0 && count < 3)
	{
		letter = ft_lower(*text.data);
		if (letter < 'a' || letter > 'z')
			count = 0;
		else if (count == 0 || (letter != seen[0]
				&& (count == 1 || letter != seen[1])))
			seen[count++ % 2] = letter;
		text = ft_drop(text, 1);
	}
	return (count == 3);
}

/* With no word in it, text that is just as wide as the maze is a row. */
bool	is_words(const t_alphabet *alphabet, t_slice text)
{
	const t_place	counts = alphabet_count(alphabet, text);
	t_slice			first;

	if (alphabet->size == 0 || counts.y <= counts.x)
		return (false);
	if (has_word(text) || ft_span(text, ARROWS) == text.size
		|| ft_contains(text, " ->") || ft_contains(text, "<- "))
		return (true);
	text = ft_trim(text);
	first = text;
	if (take_characters(&first, alphabet->right - alphabet->left - 1).size
		< text.size && take_characters(&first, 1).size > 0 && first.size == 0)
		return (false);
	first = ft_first_field(&text);
	return (counts.x == 0 && ft_span(first, OPEN_ROW) < first.size
		&& !(ft_count_digits(first)
			&& alphabet_count(alphabet, ft_string("01")).x > 0)
		&& take_characters(&first, 1).size == 1 && first.size > 0);
}

/* A line that begins and ends in the alphabet is a row, whatever it holds. */
bool	is_note(const t_alphabet *alphabet, t_slice line)
{
	t_slice	inside;

	inside = line;
	if (alphabet->size == 0 || (is_list(line) && ft_trim(after_list_name(
					ft_trim(line))).size > 2))
		return (false);
	take_characters(&inside, alphabet->left);
	inside = ft_trim(take_characters(&inside,
				alphabet->right - alphabet->left));
	if (inside.size > 0 && alphabet_count(alphabet, ft_take(inside, 1)).x
		&& alphabet->has[(uint8_t)inside.data[inside.size - 1]])
		return (false);
	return (is_words(alphabet, line)
		&& (inside.size == 0 || alphabet_count(alphabet, inside).y > 0));
}

/* A size or an end, such as `9`, `9x11` or `3,4`; never the last line. */
static bool	take_numbers(t_head *head, t_slice line, t_slice rest)
{
	int	count;

	if (ft_span(rest, " \t\n") == rest.size
		|| ft_count_digits(ft_trim(line)) > SIZE_DIGITS
		|| ft_span(ft_trim(line), "xX") > 0 || ft_contains(line, "XX")
		|| ft_contains(line, "xx"))
		return (false);
	count = line_numbers(line, " \t,xX()", head->numbers + head->count,
			HEAD_NUMBERS - head->count);
	head->count += count;
	head->number_lines += count > 0;
	return (count > 0);
}

t_slice	head_parse(t_head *head, const t_alphabet *alphabet, t_slice text,
	int number_lines)
{
	t_slice	rest;
	t_slice	line;
	int64_t	lines;

	ft_zero(head, sizeof(*head));
	rest = text;
	lines = 0;
	while (rest.size > 0)
	{
		line = ft_next_line(&rest);
		lines++;
		if (ft_trim(line).size == 0)
			continue ;
		if (head->number_lines < number_lines && take_numbers(head, line, rest))
			head->line = lines;
		else if (!is_note(alphabet, line) || ft_span(line, " \t,0123456789")
			== line.size)
			break ;
		text = rest;
	}
	return (text);
}
