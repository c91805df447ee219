/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_search.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* The index of the first `byte`, or the size where there is none. */
size_t	ft_find(t_slice text, char byte)
{
	size_t		at;
	uint64_t	marks;

	at = 0;
	while (at + 8 <= text.size)
	{
		marks = ft_bytes_equal(ft_load(text.data + at), byte);
		if (marks)
			return (at + ft_first_marked(marks));
		at += 8;
	}
	while (at < text.size && text.data[at] != byte)
		at++;
	return (at);
}

bool	ft_contains(t_slice text, const char *string)
{
	while (text.size > 0 && !ft_starts(text, string))
		text = ft_drop(text, 1);
	return (text.size > 0);
}

/*
** How many bytes at the start of the text are among the allowed ones. Most
** texts are short, so the set is one of bits, which is quick to clear.
*/
size_t	ft_span(t_slice text, const char *allowed)
{
	const uint8_t	*bytes = (const uint8_t *)text.data;
	uint64_t		set[4];
	uint8_t			byte;
	size_t			count;

	set[0] = 0;
	set[1] = 0;
	set[2] = 0;
	set[3] = 0;
	while (*allowed)
	{
		byte = (uint8_t)(*allowed++);
		set[byte / 64] |= (uint64_t)1 << byte % 64;
	}
	count = 0;
	while (count < text.size && set[bytes[count] / 64] >> bytes[count] % 64 & 1)
		count++;
	return (count);
}

/* Cuts the first line and its end off `text`. */
t_slice	ft_next_line(t_slice *text)
{
	const t_slice	line = ft_take(*text, ft_find(*text, '\n'));

	*text = ft_drop(*text, line.size + 1);
	return (line);
}

/* Whether the text holds an ASCII control character; a tab is one. */
bool	ft_has_control(t_slice text)
{
	size_t	at;

	at = 0;
	while (at < text.size && (unsigned char)text.data[at] >= ' '
		&& text.data[at] != 0x7f)
		at++;
	return (at < text.size);
}
