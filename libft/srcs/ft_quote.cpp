/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_quote.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* Controls (C0, DEL, C1), and what breaks a line or turns its direction. */
static bool	acts_on_terminal(t_slice character)
{
	const unsigned char	first = character.data[0];
	const unsigned char	last = character.data[character.size - 1];

	if (character.size == 1)
		return (first < ' ' || first == 0x7f);
	if (first == 0xc2)
		return (last < 0xa0);
	if (ft_starts(character, "\xe2\x80"))
		return (last >= 0xa8 && last <= 0xae);
	return (ft_starts(character, "\xe2\x81") && last >= 0xa6 && last <= 0xa9);
}

/* Writes the first character, or its first byte as \xff; returns the rest. */
static t_slice	put_character(t_writer *writer, t_slice text)
{
	const char		*hex = "0123456789abcdef";
	const size_t	size = ft_utf8_size(text);

	if (size > 0 && !acts_on_terminal(ft_take(text, size)))
	{
		ft_put(writer, ft_take(text, size));
		return (ft_drop(text, size));
	}
	ft_put(writer, ft_string("\\x"));
	ft_put_char(writer, hex[(unsigned char)text.data[0] / 16]);
	ft_put_char(writer, hex[(unsigned char)text.data[0] % 16]);
	return (ft_drop(text, 1));
}

/* Users' text of any length, as one line of valid, harmless UTF-8. */
void	ft_put_escaped(t_writer *writer, t_slice text)
{
	while (text.size > 0)
		text = put_character(writer, text);
}

/* The same for a diagnostic: in quotes, and cut short. */
void	ft_put_quoted(t_writer *writer, t_slice text)
{
	const size_t	began = writer->size;

	ft_put_char(writer, '"');
	while (text.size > 0 && writer->size - began <= FT_QUOTE_LIMIT)
	{
		if (text.data[0] == '"' || text.data[0] == '\\')
			ft_put_char(writer, '\\');
		text = put_character(writer, text);
	}
	if (text.size > 0)
		ft_put(writer, ft_string("..."));
	ft_put_char(writer, '"');
}
