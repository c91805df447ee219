/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   printed_text.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess.h"

/* The solver's standard output, without its colours. */
void	reader_of_output(t_reader *reader, t_pool *pool, const t_run *run)
{
	ft_reader_open_text(reader, pool, run->out);
	reader->colours.is_on = true;
}

t_slice	without_colours(t_pool *pool, t_slice text)
{
	t_colour_filter	filter;
	char			*copy;

	ft_zero(&filter, sizeof(filter));
	filter.is_on = true;
	copy = (char *)ft_alloc(pool, text.size + 1, 1);
	ft_copy(copy, text.data, text.size);
	return (ft_slice(copy, ft_drop_colours(&filter, copy, text.size)));
}

/* The last one that is not empty, trimmed. */
t_slice	last_line(t_slice text)
{
	size_t	start;

	while (text.size > 0 && (ft_is_white(text.data[text.size - 1])
			|| text.data[text.size - 1] == '\r'))
		text.size--;
	start = text.size;
	while (start > 0 && text.data[start - 1] != '\n')
		start--;
	return (ft_trim(ft_drop(text, start)));
}

/* The first such line, trimmed; or an empty one. */
t_slice	line_holding(t_slice text, const char *part)
{
	t_slice	line;

	while (text.size > 0)
	{
		line = ft_next_line(&text);
		if (ft_contains(line, part))
			return (ft_trim(line));
	}
	return (text);
}

/* A program that waits may have asked for a key, on a last line with no end. */
t_slice	without_prompt(t_slice out)
{
	size_t	size;

	size = out.size;
	while (size > 0 && out.data[size - 1] != '\n')
		size--;
	if (size == 0 || size == out.size || moves_label_size(ft_drop(out, size),
			out.data[size]) > 0)
		return (out);
	return (ft_take(out, size));
}
