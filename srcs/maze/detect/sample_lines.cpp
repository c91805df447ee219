/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sample_lines.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

bool	is_among(char byte, const char *bytes)
{
	while (*bytes && *bytes != byte)
		bytes++;
	return (*bytes != '\0');
}

bool	is_made_of(t_slice text, const char *bytes)
{
	return (ft_span(text, bytes) == text.size);
}

/* The next line that is not empty, trimmed. */
t_slice	next_full_line(t_slice *text)
{
	while (text->size > 0 && ft_is_white(*text->data))
		*text = ft_drop(*text, 1);
	return (ft_trim(ft_next_line(text)));
}

int	line_numbers(t_slice line, const char *between, int64_t *numbers, int most)
{
	size_t	digits;
	int		count;

	count = 0;
	line = ft_drop(line, ft_span(line, between));
	while (line.size > 0)
	{
		digits = ft_count_digits(line);
		if (count == most || ft_parse_number(ft_take(line, digits),
				numbers + count++) != FT_NUMBER_OK)
			return (0);
		line = ft_drop(line, digits);
		line = ft_drop(line, ft_span(line, between));
	}
	return (count);
}

/* Cuts so many characters off the text. A byte that is no UTF-8 is one too. */
t_slice	take_characters(t_slice *text, size_t count)
{
	const t_slice	whole = *text;

	while (count-- > 0 && text->size > 0)
	{
		if ((uint8_t)(*text->data) < 128)
			*text = ft_drop(*text, 1);
		else
			*text = ft_drop(*text, ft_max(1, ft_utf8_size(*text)));
	}
	return (ft_take(whole, whole.size - text->size));
}
