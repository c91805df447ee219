/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_tremaux.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"
#include "moves.h"
#include "tremaux.h"

static bool	read_still(t_maze_input *input, t_io *io, const t_options *options)
{
	if (input->request.format == FORMAT_CHMAZE)
		return (ft_refuse(io, "line 1: this looks like CHMAZE cases, whose "
				"walls move: lem-in chmaze solves them (--format names "
				"another format)"));
	if (!maze_input_read(input, io, options, options->given[OPT_MOVES]))
		return (false);
	if (colony_changes(&input->map.colony))
		return (ft_refuse(io, "this is a changing colony, with a ##cycle, and "
				"Tremaux's rules need still walls: lem-in solve takes it"));
	return (true);
}

/* A turn in which the one ant enters the room. */
static void	print_step(const t_move_writer *writer, int32_t room)
{
	t_move	move;
	t_turn	turn;

	move.ant = 1;
	move.count = 1;
	move.room = room;
	move.takeoff = NO_ROOM;
	turn.moves = &move;
	turn.count = 1;
	moves_put_turn(writer, turn);
}

/* With --moves, the map and each step are printed on the way. */
static void	take_walk(t_walk *walk, t_io *io, const t_options *options,
		t_colony *colony)
{
	const bool		prints = options->given[OPT_MOVES];
	t_move_writer	writer;

	writer = moves_writer(&io->out, colony, options->dialect.ant_letter);
	colony->ants = 1;
	if (prints)
	{
		map_write(colony, &io->out, ft_string(""));
		ft_put_char(&io->out, '\n');
	}
	tremaux_open(walk, &io->pool, colony, option_or(options, OPT_SEED, 1));
	while (tremaux_step(walk))
	{
		if (prints)
			print_step(&writer, walk->room);
	}
}

static void	print_outcome(const t_walk *walk, t_io *io,
		const t_maze_input *input, bool draws)
{
	const t_ints	route = tremaux_route(walk, &io->pool);

	if (draws && input->request.format == FORMAT_MAP)
		tremaux_print_route(&input->map.colony, &route, &io->out);
	else if (draws)
		maze_draw(&input->maze, tremaux_symbols(walk, &io->pool, &route),
			&io->out);
	tremaux_print_summary(walk, &io->pool, &route, &io->out);
}

/* Reads a maze or a map, walks it and shows the walk. */
int	command_tremaux(t_io *io, const t_options *options)
{
	t_maze_input	input;
	t_walk			walk;
	int				status;

	if (options_clash(io, options, OPT_SUMMARY, OPT_MOVES))
		return (STATUS_USAGE);
	status = maze_input_open(&input.request, io, options);
	if (status != STATUS_DONE)
		return (status);
	if (!read_still(&input, io, options))
		return (STATUS_REFUSED);
	take_walk(&walk, io, options, &input.map.colony);
	if (!options->given[OPT_MOVES])
		print_outcome(&walk, io, &input, !options->given[OPT_SUMMARY]);
	if (walk.room == walk.end)
		return (STATUS_DONE);
	ft_refuse(io, "no route from the start to the end");
	return (STATUS_REFUSED);
}
