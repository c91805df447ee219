/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   map_lines.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/colony.h"

/* How much of a line colony_peek_line shows. */
#define PEEK_SIZE 256

/*
** The next line of any kind of map, trimmed. False at the end of the input, and
** past a limit, which `error` is then told.
*/
bool	colony_read_line(t_reader *reader, t_writer *error, t_slice *line)
{
	const t_line	result = ft_read_line(reader, line);

	if (result == FT_LINE_TOO_LONG)
		return (ft_fail_at(error, reader->line,
				"the line reaches the limit of 1 MiB"));
	if (reader->taken >= MAP_SIZE_LIMIT)
		return (ft_fail_at(error, reader->line,
				"the map reaches the limit of 1 GiB"));
	*line = ft_trim(*line);
	return (result == FT_LINE_OK);
}

/*
** The start of the first line that is neither empty nor a comment, without
** consuming any input. It is empty where there is none within 1 MiB.
*/
t_slice	colony_peek_line(t_reader *reader)
{
	t_slice	rest;
	size_t	at;
	bool	in_comment;

	at = 0;
	in_comment = false;
	rest = ft_peek(reader, 1);
	while (rest.size > 0
		&& (in_comment || *rest.data == '#' || ft_is_white(*rest.data)))
	{
		in_comment = (in_comment || *rest.data == '#') && *rest.data != '\n';
		if (++at == FT_LINE_LIMIT)
			return (ft_take(rest, 0));
		rest = ft_drop(ft_peek(reader, at + 1), at);
	}
	while (rest.size < PEEK_SIZE && ft_find(rest, '\n') == rest.size
		&& ft_reader_fill(reader))
		rest = ft_drop(ft_peek(reader, 0), at);
	rest = ft_take(ft_drop(ft_peek(reader, 0), at), PEEK_SIZE);
	return (ft_trim(ft_next_line(&rest)));
}
