/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   map_input.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

/* Reads a map from standard input, which is open; false with the refusal. */
bool	map_input_read(t_map *map, t_io *io, const t_options *options,
	int flags)
{
	if (map_read(map, &io->pool, map_source(&io->in, &options->dialect, flags)))
		return (true);
	return (ft_refuse(io, "%v", ft_written(&map->error)));
}

/* For a map that was solved, although an invalid line cut it short. */
void	report_map_warning(const t_map *map)
{
	if (map->warning.size > 0)
		ft_report("WARNING: %v; the map ends there", ft_written(&map->warning));
}
