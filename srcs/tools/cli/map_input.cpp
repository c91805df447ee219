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

/* So much is kept of the input, to tell what it is if it is no map. */
#define HEAD_SIZE 512

static const char	*other_command(t_slice head)
{
	const t_format	format = maze_format_of(head);

	if (format == FORMAT_CHMAZE)
		return ("CHMAZE cases, which lem-in chmaze solves");
	if (format == FORMAT_MAP || format == FORMAT_UNKNOWN || ft_find(head, '\n')
		+ 1 >= head.size)
		return (NULL);
	return ("a maze, which lem-in maze solves and lem-in convert makes a map "
		"of");
}

static bool	says_what_it_is(t_error_kind kind)
{
	return (kind == ERROR_IS_PICTURE || kind == ERROR_IS_OUTPUT
		|| kind == ERROR_IS_LEM_IN_MAP);
}

/* Reads a map from standard input, which is open; false with the refusal. */
bool	map_input_read(t_map *map, t_io *io, const t_options *options,
	int flags)
{
	char	kept[HEAD_SIZE];
	t_slice	head;

	head = ft_take(ft_peek(&io->in, HEAD_SIZE), HEAD_SIZE);
	ft_copy(kept, head.data, head.size);
	head.data = kept;
	if (map_read(map, &io->pool, map_source(&io->in, &options->dialect, flags)))
		return (true);
	refuse_for(io, &map->error);
	if (map->colony.rooms == 0 && !says_what_it_is(map->error.kind)
		&& other_command(head))
		ft_print(&io->error, "; this looks like %s", other_command(head));
	return (false);
}

/* For a map that was solved, although an invalid line cut it short. */
void	report_map_warning(const t_map *map)
{
	if (map->warning.kind == ERROR_NONE)
		return ;
	finding("\"line\":%l", map->warning.line);
	ft_report("WARNING: %v; the map ends there", error_text(&map->warning));
}
