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

/*
** What programs put round a maze, with no word in it: an object's brace, a
** named pair such as `"end": [3, 6]`, and numbers beside rows of dots.
*/
static bool	stands_outside(const t_alphabet *alphabet, t_slice line)
{
	const t_slice	digits = ft_string("0123456789");

	if (ft_is(line, "{") || (is_list(line)
			&& after_list_name(line).size < line.size
			&& after_list_name(line).size > 2))
		return (true);
	return (line.size > 0 && ft_span(line, "0123456789 ") == line.size
		&& alphabet_count(alphabet, ft_string(".")).x > 0
		&& alphabet_count(alphabet, digits).x == 0);
}

/*
** A line that begins and ends in the alphabet is a row, whatever it holds. A
** spreadsheet fills a title's row up with separators.
*/
bool	is_note(const t_alphabet *alphabet, t_slice line)
{
	t_slice	inside;

	inside = ft_take(line, ft_min(ft_find(line, ','), ft_find(line, ';')));
	if (ft_span(ft_drop(line, inside.size), ",;") + inside.size == line.size
		&& inside.size + 1 < line.size && has_word(inside))
		line = inside;
	inside = line;
	if (alphabet->size == 0 || begins_rows(line))
		return (false);
	if (stands_outside(alphabet, ft_trim(line)))
		return (true);
	take_characters(&inside, alphabet->left);
	inside = ft_trim(take_characters(&inside,
				alphabet->right - alphabet->left));
	if (inside.size > 0 && alphabet_count(alphabet, ft_take(inside, 1)).x
		&& alphabet->has[(uint8_t)inside.data[inside.size - 1]])
		return (false);
	return (is_words(alphabet, line)
		&& (inside.size == 0 || alphabet_count(alphabet, inside).y > 0));
}
