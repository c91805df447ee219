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

/* A copy in which each `{}` is the path itself, not a copy of the path. */
char	**words_with_map(t_pool *pool, char **words, char *path)
{
	char	**copy;
	size_t	at;

	at = words_count(words);
	copy = words_join(pool, words, words + at);
	while (at-- > 0)
	{
		if (ft_is(ft_string(copy[at]), MAP_ARGUMENT))
			copy[at] = path;
	}
	return (copy);
}

/* In single quotes, unless it is plain. A control byte is shown as \xNN. */
void	put_shell_word(t_writer *out, const char *word)
{
	t_slice	rest;

	rest = ft_string(word);
	if (rest.size > 0 && rest.size == ft_span(rest, "abcdefghijklmnopqrstuvwxyz"
			"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=@_"))
	{
		ft_put(out, rest);
		return ;
	}
	ft_put_char(out, '\'');
	while (ft_find(rest, '\'') < rest.size)
	{
		ft_put_escaped(out, ft_take(rest, ft_find(rest, '\'')));
		ft_print(out, "'\\''");
		rest = ft_drop(rest, ft_find(rest, '\'') + 1);
	}
	ft_put_escaped(out, rest);
	ft_put_char(out, '\'');
}

void	put_shell_words(t_writer *out, char **words, size_t count)
{
	while (count-- > 0)
	{
		put_shell_word(out, *words++);
		if (count > 0)
			ft_put_char(out, ' ');
	}
}
