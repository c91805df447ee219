/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_colours.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

#define ESCAPE 0x1b

/* After this many bytes of nothing but codes, they are taken for text. */
#define CODES_LIMIT 65536

/*
** A terminal's codes, as ECMA-48 has them: ESC, then either `[`, parameters and
** a letter, as in ESC[1;32m, or intermediate bytes and any other, as in ESC(B.
*/
static t_escape_state	next_state(t_escape_state state, char byte)
{
	if (byte == ESCAPE)
		return (FT_AFTER_ESCAPE);
	if (state == FT_AFTER_ESCAPE && byte == '[')
		return (FT_IN_PARAMETERS);
	if (state == FT_AFTER_ESCAPE && byte >= ' ' && byte < '0')
		return (FT_AFTER_ESCAPE);
	if (state == FT_IN_PARAMETERS && byte >= ' ' && byte < '@')
		return (FT_IN_PARAMETERS);
	return (FT_IN_TEXT);
}

/* Removes the codes in place, and returns the new size. Line ends stay. */
size_t	ft_drop_colours(t_colour_filter *filter, char *text, size_t size)
{
	size_t	from;
	size_t	to;
	bool	is_code;

	from = 0;
	if (filter->state == FT_IN_TEXT)
		from = ft_find(ft_slice(text, size), ESCAPE);
	if (from > 0)
		filter->dropped = 0;
	to = from;
	while (from < size)
	{
		is_code = filter->state != FT_IN_TEXT || text[from] == ESCAPE;
		filter->state = next_state(filter->state, text[from]);
		if (!is_code || text[from] == '\n')
			filter->dropped = 0;
		else if (filter->dropped <= CODES_LIMIT)
			filter->dropped++;
		if (filter->dropped == 0 || filter->dropped > CODES_LIMIT)
			text[to++] = text[from];
		from++;
	}
	return (to);
}
