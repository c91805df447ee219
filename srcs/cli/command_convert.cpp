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

#include "chmaze.h"
#include "commands.h"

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
int	command_convert(t_io *io, const t_options *options)
{
	t_maze_input	input;
	int				status;
	bool			read;

	status = maze_input_open(&input.request, io, options);
	if (status != STATUS_DONE)
		return (status);
	if (input.request.format == FORMAT_CHMAZE)
		read = read_case(&input, io, option_or(options, OPT_CASE, 1));
	else
		read = maze_input_read(&input, io, options);
	if (!read)
		return (STATUS_REFUSED);
	if (input.request.format != FORMAT_CHMAZE && input.request.format
		!= FORMAT_MAP)
	{
		report_maze_warning(&input.maze);
		maze_to_colony(&input.map.colony, &io->pool, &input.maze, true);
		input.map.colony.ants = 1;
	}
	input.map.colony.ants = option_or(options, OPT_ANTS, input.map.colony.ants);
	map_write(&input.map.colony, &io->out, ft_string(""));
	return (STATUS_DONE);
}
