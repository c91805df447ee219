/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   hex_files.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "maze/hex.h"
#include "maze/walkers.h"
#include "../commands.h"

/* What check and generate do with A-Maze-ing's files. */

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

/* A file that cannot be read is KO too: writing it is the project's task. */
int	audit_input(t_io *io, const t_options *options)
{
	t_audit	audit;
	t_hex	hex;

	if (hex_read(&hex, io))
		audit_hex(&audit, &io->pool, &hex);
	else
	{
		ft_writer_open(&audit.fault, &io->pool, FT_KEEP);
		ft_put(&audit.fault, ft_refusal(io));
		io->error.size = 0;
	}
	print_audit(&io->out, &audit, options->given[OPT_JSON]);
	if (audit.fault.size > 0)
		return (STATUS_REFUSED);
	return (STATUS_DONE);
}

/* A-Maze-ing's file: the walls, the ends and a shortest path. */
void	write_hex_maze(t_io *io, t_recipe *recipe)
{
	t_writer	blocks;
	t_hex		hex;
	t_maze		maze;
	t_passages	passages;
	t_trail		trail;

	ft_writer_open(&blocks, &io->pool, FT_KEEP);
	generate_maze(&blocks, &io->pool, recipe);
	hex_of_blocks(&hex, &io->pool, ft_written(&blocks));
	hex_to_maze(&maze, &io->pool, &hex);
	passages_of_maze(&passages, &io->pool, &maze);
	walker_run(WALKER_SHORTEST, &passages, &trail);
	hex_write(&hex, &io->out);
	maze_draw_steps(&maze, &trail, &io->out);
}
