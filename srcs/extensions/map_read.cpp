/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   map_read.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/flyin.h"
#include "extensions/maps.h"

/* How much of a line map_peek_line shows. */
#define PEEK_SIZE 256

/* It consumes no input, and is empty where there is none within 1 MiB. */
t_slice	map_peek_line(t_reader *reader)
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

const t_syntax	*map_syntax(t_reader *reader, const t_dialect *dialect)
{
	if (dialect->rules & RULE_FLYIN || (dialect->rules & RULE_DETECT_FLYIN
			&& flyin_is_first_line(map_peek_line(reader))))
		return (flyin_syntax());
	return (extended_syntax());
}

bool	map_read(t_map *map, t_pool *pool, t_map_source source)
{
	source.syntax = map_syntax(source.reader, source.dialect);
	return (map_parse(map, pool, source));
}
