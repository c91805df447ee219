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

bool	ft_equal(t_slice a, t_slice b)
{
	size_t	at;

	if (a.size != b.size)
		return (false);
	at = 0;
	while (at + 8 <= a.size && ft_load(a.data + at) == ft_load(b.data + at))
		at += 8;
	while (at < a.size && a.data[at] == b.data[at])
		at++;
	return (at == a.size);
}

bool	ft_is(t_slice text, const char *string)
{
	return (ft_equal(text, ft_string(string)));
}

bool	ft_starts(t_slice text, const char *prefix)
{
	const t_slice	wanted = ft_string(prefix);

	return (ft_equal(ft_take(text, wanted.size), wanted));
}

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
