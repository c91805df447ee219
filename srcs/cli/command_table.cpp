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
{"solve", IN_SOLVE, command_solve,
	"Moves the ants from ##start to ##end in the fewest turns.",
	"lem-in [solve] [OPTION]... < map",
	"lem-in < maps/test1.map"},
{"check", IN_CHECK, command_check,
	"Replays any solver's output and prints a verdict.",
	"solver < map | lem-in check [OPTION]...",
	"./my-lem-in < map | lem-in check --optimal --map-fd 3 3< map"},
{"view", IN_VIEW, command_view,
	"Writes one HTML page that replays a run, or solves a bare map.",
	"solver < map | lem-in view [OPTION]... > run.html",
	"lem-in view < maps/test1.map > run.html"},
{"generate", IN_GENERATE, command_generate,
	"Writes a map, a maze or CHMAZE cases.",
	"lem-in generate --KIND [OPTION]... > map",
	"lem-in generate --big-superposition --seed 1 | lem-in --summary"},
{"chmaze", IN_CHMAZE, command_chmaze,
	"Solves SPOJ's CHMAZE: mazes whose walls change each step.",
	"lem-in chmaze [OPTION]... < cases",
	"lem-in chmaze --route < maps/chmaze/must-wait.txt"},
{"tremaux", IN_TREMAUX, command_tremaux,
	"Walks a maze or a map by Tremaux's rules.",
	"lem-in tremaux [OPTION]... < maze",
	"lem-in tremaux --seed 2 < maps/mazes/blocks.txt"},
{"convert", IN_CONVERT, command_convert,
	"Turns a maze or a CHMAZE case into a map.",
	"lem-in convert [OPTION]... < maze",
	"lem-in convert --ants 50 < maps/mazes/blocks.txt | lem-in"},
{NULL, IN_ALL, NULL, NULL, NULL, NULL}
};

/* It ends with a row that has no name. */
const t_command	*command_table(void)
{
	return (g_commands);
}

/* NULL where there is none. */
const t_command	*command_named(t_slice name)
{
	const t_command	*command;

	command = g_commands;
	while (command->name && !ft_is(name, command->name))
		command++;
	if (!command->name)
		return (NULL);
	return (command);
}
