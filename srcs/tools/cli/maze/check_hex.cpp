/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   check_hex.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../commands.h"

static void	print_audit(t_writer *out, const t_audit *audit, bool as_json)
{
	const t_slice	fault = ft_written(&audit->fault);

	if (as_json && fault.size > 0)
		ft_print(out, "{\"ok\":false,\"reason\":%j}\n", fault);
	else if (as_json)
		ft_print(out,
			"{\"ok\":true,\"path\":%l,\"loops\":%l,\"dead_ends\":%l}\n",
			audit->path, audit->loops, audit->dead_ends);
	else if (fault.size > 0)
		ft_print(out, "KO %v\n", fault);
	else
		ft_print(out, "OK path=%l loops=%l dead-ends=%l\n", audit->path,
			audit->loops, audit->dead_ends);
}

static int	audit_against(t_io *io, const t_options *options,
	const t_maze_config *config)
{
	t_audit		audit;
	const bool	holds = audit_input(&audit, io, config);

	print_audit(&io->out, &audit, options->given[OPT_JSON]);
	if (options->given[OPT_EXPLAIN] && !options->given[OPT_JSON])
		audit_draw(&audit, &io->out);
	if (!holds)
		return (STATUS_REFUSED);
	if (!config && 2 * audit.closed >= audit.hex.walls.width
		* audit.hex.walls.height)
		ft_report("NOTE: %l cells are wholly closed, which is more than a 42; "
			"--map-fd 3 3< config.txt holds the maze to all the rules",
			audit.closed);
	return (STATUS_DONE);
}

/* The open input is the true map's where there is one, and else the output. */
bool	is_about_hex(t_io *io, const t_options *options)
{
	return (config_is_next(&io->in) || (!options->given[OPT_MAP_FD]
			&& hex_is_next(io)));
}

/* check, on an A-Maze-ing file. */
int	check_hex(t_io *io, const t_options *options)
{
	t_maze_config	config;

	if (!options->given[OPT_MAP_FD] && !config_is_next(&io->in))
		return (audit_against(io, options, NULL));
	if (!options->given[OPT_MAP_FD])
		ft_refuse(io, "this is an A-Maze-ing configuration; give it as "
			"--map-fd 3 3< config.txt, and the maze on standard input");
	else if (!config_read(&config, &io->pool, &io->in))
	{
		ft_refuse(io, "--map-fd: %v", error_text(&config.error));
		io->error_line = config.error.line;
	}
	if (io->error.size > 0)
		return (STATUS_REFUSED);
	open_output(io);
	return (audit_against(io, options, &config));
}
