/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_table.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

static const t_command	g_commands[] = {
{command_solve, {"lem-in ", "solve", IN_SOLVE,
	"Moves the ants from ##start to ##end in the fewest turns.",
	"lem-in [solve] [OPTION]... < map",
	"lem-in < maps/test1.map"}},
{command_check, {"lem-in ", "check", IN_CHECK,
	"Judges any solver's output, or audits an A-Maze-ing file.",
	"solver < map | lem-in check [OPTION]...",
	"./my-lem-in < map | lem-in check --optimal --map-fd 3 3< map"}},
{command_view, {"lem-in ", "view", IN_VIEW,
	"Writes one HTML page that replays a run, or solves a bare map.",
	"solver < map | lem-in view [OPTION]... > run.html",
	"lem-in view < maps/test1.map > run.html"}},
{command_generate, {"lem-in ", "generate", IN_GENERATE,
	"Writes a map, a maze or CHMAZE cases.",
	"lem-in generate --KIND [OPTION]... > map",
	"lem-in generate --big-superposition --seed 1 | lem-in --summary"}},
{command_chmaze, {"lem-in ", "chmaze", IN_CHMAZE,
	"Solves SPOJ's CHMAZE: mazes whose walls change each step.",
	"lem-in chmaze [OPTION]... < cases",
	"lem-in chmaze --route < maps/chmaze/must-wait.txt"}},
{command_maze, {"lem-in ", "maze", IN_MAZE,
	"Finds the shortest way through a maze, as text or as a picture.",
	"lem-in maze [OPTION]... < maze",
	"lem-in maze --draw png < maps/mazes/picture.png > solved.png"}},
{command_tremaux, {"lem-in ", "tremaux", IN_TREMAUX,
	"Walks a maze or a map by Tremaux's rules.",
	"lem-in tremaux [OPTION]... < maze",
	"lem-in tremaux --seed 2 < maps/mazes/blocks.txt"}},
{command_convert, {"lem-in ", "convert", IN_CONVERT,
	"Turns a maze or a CHMAZE case into a map.",
	"lem-in convert [OPTION]... < maze",
	"lem-in convert --ants 50 < maps/mazes/blocks.txt | lem-in"}},
{NULL, {NULL, NULL, IN_ALL, NULL, NULL, NULL}}
};

#define COMMAND_COLUMN 12

/* It ends with a row that has no handler. */
const t_command	*command_table(void)
{
	return (g_commands);
}

/* NULL where there is none. */
const t_command	*command_named(t_slice name)
{
	const t_command	*command;

	command = g_commands;
	while (command->run && !ft_is(name, command->usage.name))
		command++;
	if (!command->run)
		return (NULL);
	return (command);
}

static void	print_commands(t_writer *out)
{
	const t_command	*command;
	size_t			began;

	ft_print(out, "\nCommands, each with its own --help:\n");
	command = command_table();
	while (command->run)
	{
		began = out->size;
		ft_print(out, "  %s", command->usage.name);
		ft_pad(out, began + COMMAND_COLUMN);
		ft_print(out, "%s\n", command->usage.purpose);
		command++;
	}
}

void	help_print(t_writer *out, const t_command *command, bool lists_commands)
{
	options_print_help(out, &command->usage);
	if (lists_commands)
		print_commands(out);
	ft_print(out, "\nExample:\n  %s\n\nExit status: 0 done; 1 invalid input, "
		"no route or a failed check;\n2 wrong usage; 3 out of memory, or a "
		"read or write that failed.\n", command->usage.example);
}
