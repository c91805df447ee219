/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect_lists.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* Without the `maze =` or `{"size": 9, "maze":` that may come before a list. */
t_slice	after_list_name(t_slice line)
{
	size_t	at;

	if (ft_starts(line, "{\"") && ft_contains(line, "[["))
	{
		while (!ft_starts(line, "[["))
			line = ft_drop(line, 1);
		return (line);
	}
	at = 0;
	while (at < line.size && line.data[at] != '=' && line.data[at] != ':'
		&& line.data[at] != ',')
		at++;
	if (at == line.size || line.data[at] == ',' || at < 2 || line.data[at - 1]
		== '[' || line.data[at - 2] == '[')
		return (line);
	return (ft_trim(ft_drop(line, at + 1)));
}

/* A row in quotes with a comma after it: what opens its list is above. */
static bool	is_quoted_row(t_slice line)
{
	size_t	size;

	if (ft_span(line, "\"'") == 0)
		return (false);
	size = ft_find(ft_drop(line, 1), *line.data);
	return (size > 2 && ft_is(ft_drop(line, size + 2), ","));
}

/* As JSON, Python, C or Java write one. `[][]` and `[X][ ]` are drawings. */
bool	is_list(t_slice text)
{
	const t_slice	line = after_list_name(next_full_line(&text));

	return (is_quoted_row(line) || (ft_span(line, "[{(") > 0
			&& !ft_contains(ft_take(line, 4), "][")));
}

/* Whether rows begin on the line. `start = (1, 1)` has a list, and no row. */
bool	begins_rows(t_slice line)
{
	t_slice	list;

	line = ft_trim(line);
	list = after_list_name(line);
	if (!is_list(line) || list.size <= 2)
		return (false);
	return (list.size == line.size
		|| ft_span(ft_trim(ft_drop(list, 1)), "[{(\"'") > 0);
}
