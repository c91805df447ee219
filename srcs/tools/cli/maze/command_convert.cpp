/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_convert.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/chmaze.h"
#include "../commands.h"

static bool	read_case(t_maze_input *input, t_io *io, int64_t wanted)
{
	t_case			maze;
	t_case_result	result;

	ft_zero(&maze, sizeof(maze));
	result = CASE_READ;
	while (result == CASE_READ && maze.number < wanted)
		result = chmaze_read(&maze, io);
	if (result != CASE_READ)
		return (ft_refuse(io, "no case %l for --case: the input has %l", wanted,
				maze.number - 1));
	if (!input->request.given[1])
		input->request.ends[1] = place_at(maze.columns - 1, maze.rows - 1);
	if (!chmaze_to_colony(&input->map.colony, io, &maze, input->request.ends))
		return (false);
	input->map.colony.ants = 1;
	return (true);
}

/* Reads a maze or a CHMAZE case, and prints it as a map. */
static bool	read_colony(t_maze_input *input, t_io *io, const t_options *options)
{
	if (input->request.format == FORMAT_CHMAZE)
		return (read_case(input, io, option_or(options, OPT_CASE, 1)));
	input->request.allows_many_starts = true;
	input->request.agents = option_or(options, OPT_ANTS, 0);
	if (!maze_input_read(input, io, options))
		return (false);
	if (input->request.format == FORMAT_MAP)
		return (true);
	report_maze_warning(&input->maze);
	maze_to_colony(&input->map.colony, &io->pool, &input->maze, true);
	return (true);
}

/* Reads a maze, a scenario or a CHMAZE case, and prints it as a map. */
int	command_convert(t_io *io, const t_options *options)
{
	t_maze_input	input;
	t_colony		*colony;
	int				status;

	status = maze_input_open(&input.request, io, options);
	if (status != STATUS_DONE)
		return (status);
	if (!read_colony(&input, io, options))
		return (STATUS_REFUSED);
	colony = &input.map.colony;
	colony->ants = option_or(options, OPT_ANTS, colony->ants);
	if (colony->start == NO_ROOM
		&& colony->ants != (int64_t)colony->placed.count)
	{
		ft_refuse(io, "--ants %l does not fit the %l ants that have rooms of "
			"their own", colony->ants, (int64_t)colony->placed.count);
		return (STATUS_USAGE);
	}
	map_write(colony, &io->out, ft_string(""));
	return (STATUS_DONE);
}
