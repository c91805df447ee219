/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   plain_scan.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

/*
** These read a word at a time in the reader's buffer, whose zero bytes past the
** end stop them. Each returns the size of the line with its end, or 0.
*/

/* The bytes before a blank, a control character or `also`. */
static inline size_t	name_size(const char *text, unsigned char also)
{
	uint64_t	word;
	uint64_t	stops;
	size_t		size;

	size = 0;
	while (true)
	{
		word = ft_load(text + size);
		stops = ft_bytes_below(word, ' ' + 1) | ft_bytes_equal(word, also);
		if (stops)
			return (size + ft_first_marked(stops));
		size += 8;
	}
}

/* The size of a number of up to 8 digits with the `end` after it, or 0. */
static inline size_t	number_size(const char *text, char end)
{
	const size_t	sign = *text == '-';
	const uint64_t	values = ft_load(text + sign) ^ 0x3030303030303030;
	const size_t	digits = ft_first_marked(((values + 0x7676767676767676)
				| values) & 0x8080808080808080);

	if (digits == 0 || text[sign + digits] != end)
		return (0);
	return (sign + digits + 1);
}

/* `name x y`, with single spaces and short numbers. */
size_t	plain_room(const t_parser *parser, const char *line, t_name *name)
{
	const size_t	size = name_size(line, 0x7f);
	size_t			x;
	size_t			y;

	if (size - 1 >= PLAIN_NAME || line[size] != ' ' || *line == '#'
		|| *line == 'L')
		return (0);
	x = number_size(line + size + 1, ' ');
	if (x == 0)
		return (0);
	y = number_size(line + size + 1 + x, '\n');
	if (y == 0)
		return (0);
	*name = names_prepare(parser->colony->names, ft_slice(line, size));
	return (size + 1 + x + y);
}

/* `a-b`, with no other dash. */
size_t	plain_link(const t_parser *parser, const char *line, t_name *ends)
{
	const size_t	a = name_size(line, '-');
	size_t			b;

	if (line[a] != '-')
		return (0);
	b = name_size(line + a + 1, '-');
	if (line[a + 1 + b] != '\n' || a + b > PLAIN_NAME)
		return (0);
	ends[0] = names_prepare(parser->colony->names, ft_slice(line, a));
	ends[1] = names_prepare(parser->colony->names, ft_slice(line + a + 1, b));
	return (a + b + 2);
}
