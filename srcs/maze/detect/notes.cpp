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

#define BETWEEN_CELLS " \t,;"

/* In a label, at most one character in so many is in the alphabet. */
#define LABEL_SHARE 6

/* What a row with no wall in it may hold: marks, and a route. */
#define OPEN_ROW "SsEeGgABF*.ox+"

/*
** What stands round a maze, besides words: arrows and rules; sizes, rulers and
** the numbers of rows; a route's moves; a program's quotes and brackets.
*/
static const t_note_kind	g_notes[] = {
{" \t<>^vV|-=\u2190\u2191\u2192\u2193", ""},
{" \t0123456789:|", "01"},
{" ,UDLR", ""},
{" \t`\"';" OPENERS CLOSERS, ""},
{NULL, NULL}
};

/* Such as `In`, `N=9` or another script: no marks, and not as wide as a row. */
static bool	is_label(const t_alphabet *alphabet, t_slice line)
{
	const t_place	counts = alphabet_count(alphabet, line);
	const size_t	width = alphabet->right - alphabet->left;
	t_slice			rest;
	t_slice			start;

	line = ft_trim(line);
	rest = line;
	take_characters(&rest, width - 1);
	if (width < NARROWEST_WITH_WORDS || counts.x * LABEL_SHARE > counts.y
		|| (take_characters(&rest, 1).size > 0 && rest.size == 0))
		return (false);
	rest = line;
	start = take_characters(&rest, 2);
	return (alphabet_count(alphabet, start).y == 2
		&& !is_made_of(line, BETWEEN_CELLS OPEN_ROW)
		&& !is_made_of(line, BETWEEN_CELLS "0123456789"));
}

bool	is_words(const t_alphabet *alphabet, t_slice text)
{
	const t_place		counts = alphabet_count(alphabet, text);
	const t_note_kind	*kind = g_notes;

	if (alphabet->size == 0 || counts.y <= counts.x)
		return (false);
	while (kind->characters && (!is_made_of(text, kind->characters)
			|| alphabet_count(alphabet, ft_string(kind->veto)).x > 0))
		kind++;
	return (kind->characters || has_word(text)
		|| ft_contains(text, " ->") || ft_contains(text, "<- "));
}

/*
** A line that begins and ends in the alphabet is a row, whatever it holds. So
** is one that has only a mark besides, between the maze's sides.
*/
bool	is_note(const t_alphabet *alphabet, t_slice line)
{
	t_slice	inside;
	t_place	counts;

	if (alphabet->size == 0)
		return (false);
	if (is_ruler(line) || is_ruled_title(alphabet, line))
		return (true);
	inside = line;
	take_characters(&inside, alphabet->left);
	inside = ft_trim(take_characters(&inside,
				alphabet->right - alphabet->left));
	if (inside.size > 0 && alphabet_count(alphabet, ft_take(inside, 1)).x
		&& alphabet->has[(uint8_t)inside.data[inside.size - 1]])
		return (false);
	counts = alphabet_count(alphabet, inside);
	return ((is_words(alphabet, line) || is_label(alphabet, line))
		&& (inside.size == 0 || counts.y > (counts.x > 0)));
}
