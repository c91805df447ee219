/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_spelling.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* Longer words are compared by this many of their first bytes. */
#define WORD_LIMIT 31

/* Characters that look like others, or like nothing, each with its advice. */
static const char *const	g_lookalikes[][2] = {
{"\xc2\xa0", "a no-break space; type a plain space"},
{"\xe2\x80\xaf", "a no-break space; type a plain space"},
{"\xe2\x80\x8b", "a zero-width space; delete it"},
{"\xef\xbb\xbf", "a byte-order mark; delete it"},
{"\xe2\x80\x90", "a typographic dash; type a plain -"},
{"\xe2\x80\x91", "a typographic dash; type a plain -"},
{"\xe2\x80\x92", "a typographic dash; type a plain -"},
{"\xe2\x80\x93", "a typographic dash; type a plain -"},
{"\xe2\x80\x94", "a typographic dash; type a plain -"},
{"\xe2\x88\x92", "a typographic dash; type a plain -"},
{NULL, NULL}
};

/* Describes such a character, if the text holds one; else NULL. */
const char	*ft_lookalike(t_slice text)
{
	size_t	row;

	row = 0;
	while (g_lookalikes[row][0] && !ft_contains(text, g_lookalikes[row][0]))
		row++;
	return (g_lookalikes[row][1]);
}

/* Levenshtein's distance, in any case, with one row of the table kept. */
static int64_t	edit_distance(t_slice a, t_slice b)
{
	int64_t	row[WORD_LIMIT + 1];
	int64_t	diagonal;
	int64_t	replaced;
	size_t	at;

	at = WORD_LIMIT + 1;
	while (at-- > 0)
		row[at] = (int64_t)at;
	while (a.size > 0)
	{
		diagonal = row[0]++;
		at = 0;
		while (at++ < b.size)
		{
			replaced = diagonal + (ft_lower(*a.data)
					!= ft_lower(b.data[at - 1]));
			diagonal = row[at];
			row[at] = ft_min(replaced, 1 + ft_min(row[at], row[at - 1]));
		}
		a = ft_drop(a, 1);
	}
	return (row[b.size]);
}

/*
** The word of a NULL-ended list that the text is most likely a misspelling of.
** NULL where each would take changing more than half of its letters.
*/
const char	*ft_nearest_word(t_slice text, const char *const *words)
{
	const char	*nearest;
	t_slice		word;
	int64_t		least;
	int64_t		distance;

	nearest = NULL;
	least = INT64_MAX;
	while (*words)
	{
		word = ft_take(ft_string(*words), WORD_LIMIT);
		distance = edit_distance(ft_take(text, WORD_LIMIT), word);
		if (distance < least && 2 * distance <= (int64_t)word.size)
		{
			least = distance;
			nearest = *words;
		}
		words++;
	}
	return (nearest);
}
