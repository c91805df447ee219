/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   map_read.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:04:10 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:04:10 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../core/parse/parser.h"

t_map_source	map_source(t_reader *reader, const t_dialect *dialect,
	int flags)
{
	t_map_source	source;

	source.reader = reader;
	source.dialect = dialect;
	source.flags = flags;
	source.fits = NULL;
	return (source);
}

static bool	read_flyin(t_map *map, t_pool *pool, t_map_source source)
{
	t_flyin_source	flyin;

	dialect_named(&map->dialect, ft_string("flyin"));
	map->dialect.max_ants = source.dialect->max_ants;
	flyin.reader = source.reader;
	flyin.error = &map->error;
	flyin.comments = NULL;
	flyin.fits = source.fits;
	if (source.flags & MAP_COMMENTS || source.fits)
		flyin.comments = &map->comments;
	flyin.max_drones = source.dialect->max_ants;
	flyin.before_moves = source.flags & MAP_BEFORE_MOVES;
	return (flyin_read(&map->colony, pool, &flyin));
}

bool	map_read(t_map *map, t_pool *pool, t_map_source source)
{
	const int	rules = source.dialect->rules;
	t_parser	parser;

	ft_zero(map, sizeof(*map));
	ft_copy(&map->dialect, source.dialect, sizeof(map->dialect));
	ft_writer_open(&map->error, pool, FT_KEEP);
	ft_writer_open(&map->warning, pool, FT_KEEP);
	if (rules & RULE_FLYIN
		|| (rules & RULE_DETECT_FLYIN && flyin_is_next(source.reader)))
		return (read_flyin(map, pool, source));
	parser_open(&parser, map, pool, source);
	parser.fits = source.fits;
	return (parse_map(&parser));
}
