/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   map_lines.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "colony.h"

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
