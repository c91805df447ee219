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

static bool	convert_maze(t_maze_input *input, t_io *io,
	const t_options *options)
{
	t_colony	*colony;
	t_error		error;

	colony = &input->map.colony;
	error_open(&error, &io->pool);
	if (options->given[OPT_EACH_EXIT] && input->maze.has_goals)
		return (ft_refuse(io, "--each-exit is for a maze's exits, and a "
				"scenario has goals, which are apart already"));
	if (options->given[OPT_EACH_EXIT])
		return (maze_to_network(colony, &io->pool, &input->maze, &error)
			|| refuse_for(io, &error));
	maze_to_colony(colony, &io->pool, &input->maze, true);
	if (options->given[OPT_KEEP_ORDER] && input->maze.has_goals)
		colony_put_agents_first(colony, &io->pool, &input->maze);
	return (true);
}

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
	return (convert_maze(input, io, options));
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
	if (colony->start == NO_ROOM
		&& option_or(options, OPT_ANTS, colony->ants) != colony->ants)
	{
		ft_refuse(io, "--ants %l does not fit the %l ants that have rooms of "
			"their own", options->number[OPT_ANTS], colony->ants);
		return (STATUS_USAGE);
	}
	colony->ants = option_or(options, OPT_ANTS, colony->ants);
	map_write(colony, &io->out, ft_string(""));
	return (STATUS_DONE);
}
