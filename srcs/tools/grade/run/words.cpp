/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   words.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "system.h"

size_t	words_count(char **words)
{
	size_t	count;

	count = 0;
	while (words[count])
		count++;
	return (count);
}

char	**words_join(t_pool *pool, char **first, char **second)
{
	const size_t	firsts = words_count(first);
	const size_t	seconds = words_count(second);
	char			**all;

	all = (char **)ft_alloc_zero(pool, firsts + seconds + 1, sizeof(*all));
	ft_copy(all, first, firsts * sizeof(*all));
	ft_copy(all + firsts, second, seconds * sizeof(*all));
	return (all);
}

/*
** `{}` by itself, or as the value in `--map={}`. Elsewhere it may be a
** script's.
*/
bool	stands_for_map(t_slice word)
{
	return (ft_is(word, MAP_ARGUMENT) || (ft_starts(word, "-")
			&& ft_is(ft_drop(word, ft_find(word, '=') + 1), MAP_ARGUMENT)));
}

bool	words_have(char **words, const char *part)
{
	while (*words && !ft_contains(ft_string(*words), part))
		words++;
	return (*words != NULL);
}

/*
** A copy with the paths in place. `{out}` may be part of a word, as of
** `-o{out}`.
*/
char	**words_with_files(t_pool *pool, char **words, char *map, char *answer)
{
	char	**copy;
	t_slice	rest;
	size_t	at;

	at = words_count(words);
	copy = words_join(pool, words, words + at);
	while (at-- > 0)
	{
		rest = ft_string(words[at]);
		if (stands_for_map(rest))
			copy[at] = text_of(pool, "%v%s", ft_take(rest, rest.size - 2), map);
		while (rest.size > 0 && !ft_starts(rest, OUT_ARGUMENT))
			rest = ft_drop(rest, 1);
		if (rest.size > 0)
			copy[at] = text_of(pool, "%v%s%v", ft_slice(words[at],
						(size_t)(rest.data - words[at])), answer, ft_drop(rest,
						sizeof(OUT_ARGUMENT) - 1));
	}
	return (copy);
}
