/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   map_input.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

t_map_source	map_source(t_reader *reader, const t_options *options,
		int wishes)
{
	t_map_source	source;

	source.reader = reader;
	source.dialect = &options->dialect;
	source.wishes = wishes;
	return (source);
}

void	warn_of_early_end(const t_map *map)
{
	if (map->warning.size > 0)
		ft_report("WARNING: %v; the map ends there",
			ft_slice(map->warning.data, map->warning.size));
}

/* Adds to a refusal the line that cut the map short, its likely cause. */
void	blame_early_end(t_io *io, const t_map *map)
{
	if (map->warning.size > 0)
		ft_print(&io->error, "; the map ends at %v",
			ft_slice(map->warning.data, map->warning.size));
}
