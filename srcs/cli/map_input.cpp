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

/* Where a line has cut the map short, that is a warning or the likely cause. */
bool	plan_for_map(t_plan *plan, t_io *io, const t_map *map, t_plan_goal goal)
{
	const t_slice	warning = ft_slice(map->warning.data, map->warning.size);

	if (plan_make(plan, io, &map->colony, goal))
	{
		if (warning.size > 0)
			ft_report("WARNING: %v; the map ends there", warning);
		return (true);
	}
	if (warning.size > 0)
		ft_print(&io->error, "; the map ends at %v", warning);
	if (map->empty_line > 0)
		ft_print(&io->error,
			"; in this dialect the map ends at line %l, which is empty",
			map->empty_line);
	return (false);
}
