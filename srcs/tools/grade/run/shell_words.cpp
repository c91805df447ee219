/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   shell_words.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "system.h"

/* Whether showing it takes a \xNN. */
static bool	has_odd_bytes(t_slice word)
{
	char		text[FT_SLACK];
	t_writer	shown;
	size_t		size;

	while (word.size > 0)
	{
		size = ft_max(1, (int64_t)ft_utf8_size(word));
		ft_message_open(&shown, text, sizeof(text));
		ft_put_escaped(&shown, ft_take(word, size));
		if (shown.size != size)
			return (true);
		word = ft_drop(word, size);
	}
	return (false);
}

/* In single quotes unless it is plain, and as $'...' where it needs a \xNN. */
void	put_shell_word(t_writer *out, const char *word)
{
	const bool	is_odd = has_odd_bytes(ft_string(word));
	t_slice		rest;
	size_t		plain;

	rest = ft_string(word);
	if (rest.size > 0 && rest.size == ft_span(rest, "abcdefghijklmnopqrstuvwxyz"
			"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:=@_"))
	{
		ft_put(out, rest);
		return ;
	}
	ft_print(out, "%s", &"$'"[!is_odd]);
	while (rest.size > 0)
	{
		plain = ft_min((int64_t)ft_find(rest, '\''), (int64_t)ft_find(rest,
					"'\\"[is_odd]));
		ft_put_escaped(out, ft_take(rest, plain));
		if (plain < rest.size && is_odd)
			ft_print(out, "\\%c", rest.data[plain]);
		else if (plain < rest.size)
			ft_print(out, "'\\''");
		rest = ft_drop(rest, plain + 1);
	}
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
