/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   option_table.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "tools/options.h"

static const t_option_row	g_options[] = {
{OPT_FLOW_ONE, IN_GENERATE, "flow-one", NULL, 0, 0, 0,
	"one ant, a few routes"},
{OPT_FLOW_TEN, IN_GENERATE, "flow-ten", NULL, 0, 0, 0,
	"about ten ants, many routes"},
{OPT_FLOW_THOUSAND, IN_GENERATE, "flow-thousand", NULL, 0, 0, 0,
	"over a hundred ants, many routes"},
{OPT_BRIDGES, IN_GENERATE, "bridges", NULL, 0, 0, 0,
	"thousands of rooms, on two dozen linked routes"},
{OPT_BIG_SUPERPOSITION, IN_GENERATE, "big-superposition", NULL, 0, 0, 0,
	"thousands of rooms, on routes that overlap"},
{OPT_BIG, IN_GENERATE, "big", NULL, 0, 0, 0,
	"thousands of rooms: few routes, and many detours"},
{OPT_TRAP, IN_GENERATE, "trap", NULL, 0, 0, 0,
	"a map on which the usual shortcuts lose turns"},
{OPT_GRID, IN_GENERATE, "grid", NULL, 0, 0, 0,
	"a square with holes, crossed from left to right"},
{OPT_CHANGING, IN_GENERATE, "changing", NULL, 0, 0, 0,
	"a grid with moving walls"},
{OPT_EVACUATION, IN_GENERATE, "evacuation", NULL, 0, 0, 0,
	"a hall with scattered ants, and doors to the end"},
{OPT_GOALS, IN_GENERATE, "goals", NULL, 0, 0, 0,
	"a hall with scattered ants, and as many goals"},
{OPT_BUILDING, IN_GENERATE, "building", NULL, 0, 0, 0,
	"a network: floors of offices, stairs and doors"},
{OPT_ROADS, IN_GENERATE, "roads", NULL, 0, 0, 0,
	"a network: a town's streets, with roads out of it"},
{OPT_MAZE, IN_GENERATE, "maze", NULL, 0, 0, 0,
	"a perfect maze; --format hex writes A-Maze-ing's file"},
{OPT_CHMAZE, IN_GENERATE, "chmaze", NULL, 0, 0, 0, "CHMAZE cases"},
{OPT_A_MAZE_ING, IN_GENERATE, "a-maze-ing", NULL, 0, 0, 0,
	"the maze for the configuration on standard input"},
{OPT_FLYIN, IN_GENERATE, "flyin", NULL, 0, 0, 0,
	"a small Fly-in map; also with --big or --trap"},
{OPT_LEVEL, IN_GENERATE, "level", "NAME", 0, 0, 0,
	"with --flyin: easy, medium, hard or challenger"},
{OPT_LOOPS, IN_GENERATE, "loops", NULL, 0, 0, 0,
	"with --maze: open more walls, to make loops"},
{OPT_ROOMS, IN_GENERATE, "rooms", "N", 1, 16000000, 0,
	"about N rooms, also of a maze"},
{OPT_CASES, IN_GENERATE, "cases", "N", 1, INT32_MAX, 0,
	"with --chmaze: how many cases (5)"},
{OPT_PATTERNS, IN_GENERATE, "patterns", "N", 1, 64, 0,
	"with --chmaze or --changing: the walls' period (10)"},
{OPT_ANTS, IN_GENERATE | IN_CONVERT, "ants", "N", 1, INT32_MAX, 0,
	"the number of ants, or of a scenario's agents"},
{OPT_SEED, IN_GENERATE | IN_WALKS | IN_GRADE, "seed", "N", 0, INT64_MAX, 0,
	"fix the random choices"},
{OPT_SUMMARY, IN_SOLVE | IN_WALKS, "summary", NULL, 0, 0, 0,
	"print only the figures"},
{OPT_ROUTES, IN_SOLVE, "routes", NULL, 0, 0, 0,
	"print only the routes: length, ants sent, rooms"},
{OPT_MAX_ROUTES, IN_SOLVE, "max-routes", "K", 1, INT64_MAX, 0,
	"the best plan with at most K routes"},
{OPT_FEWEST_MOVES, IN_SOLVE, "fewest-moves", NULL, 0, 0, 0,
	"the fewest turns, then the fewest moves"},
{OPT_EARLIEST, IN_SOLVE, "earliest", NULL, 0, 0, 0,
	"as many ants out as can be, after every turn"},
{OPT_PROOF, IN_SOLVE, "proof", NULL, 0, 0, 0,
	"append tolls that prove no plan is faster"},
{OPT_BOTTLENECKS, IN_SOLVE, "bottlenecks", NULL, 0, 0, 0,
	"print only what holds the ants up, heaviest first"},
{OPT_PRINT, IN_SOLVE, "print", "KIND", 0, 0, 0,
	"moves; or the plan as json, arrivals or positions"},
{OPT_PROGRESS, IN_SOLVE, "progress", NULL, 0, 0, 0,
	"show on standard error how many ants have a way out"},
{OPT_SOLVER, IN_SOLVE, "solver", "NAME", 0, 0, 0,
	"tuned, or plain: the textbook's method, and slower"},
{OPT_MAP_FD, IN_CHECKERS, "map-fd", "FD", 3, INT32_MAX, 0,
	"read the true map there, as in --map-fd 3 3< map;\n"
	"                       check also takes A-Maze-ing's configuration"},
{OPT_OPTIMAL, IN_CHECKERS, "optimal", NULL, 0, 0, 0,
	"more turns than the optimum is KO too"},
{OPT_HOLD_LINKS, IN_CHECKERS, "hold-links", NULL, 0, 0, 0,
	"Fly-in: a drone fills its link as it lands, too"},
{OPT_EXPLAIN, IN_CHECK | IN_MAZES, "explain", NULL, 0, 0, 0,
	"say where a run loses turns, or how a maze was read"},
{OPT_SKIP_TEXT, IN_CHECKERS | IN_GRADE, "skip-text", NULL, 0, 0, 0,
	"read past other text among the moves"},
{OPT_JSON, IN_SOLVE | IN_CHECK | IN_WALKS | IN_GRADE, "json", NULL, 0, 0, 0,
	"print the figures as JSON, an object a line"},
{OPT_SHEET, IN_GRADE, "sheet", NULL, 0, 0, 0,
	"run the school's evaluation, and give its verdict"},
{OPT_ONLY, IN_GRADE, "only", "TEXT", 0, 0, 0,
	"only the cases with that text in their names"},
{OPT_ROUNDS, IN_GRADE, "rounds", "N", 0, 999999999, 0,
	"generated maps of each kind (3)"},
{OPT_STRICT, IN_GRADE, "strict", NULL, 0, 0, 0,
	"an optional case must be ok too"},
{OPT_LEAKS, IN_GRADE, "leaks", NULL, 0, 0, 0,
	"run the small cases under Valgrind too"},
{OPT_MAPS, IN_GRADE, "maps", "FOLDER", 0, 0, 0,
	"your own maps, in place of the built-in cases"},
{OPT_KEEP, IN_GRADE, "keep", "FOLDER", 0, 0, 0,
	"where the maps that fail are kept (.grade)"},
{OPT_STDIN, IN_GRADE, "stdin", NULL, 0, 0, 0,
	"give a 01edu solver no file argument"},
{OPT_OUTPUT, IN_GRADE, "output", "FILE", 0, 0, 0,
	"the solver writes its answer to this file"},
{OPT_SEED_KEY, IN_GRADE, "seed-key", "NAME", 0, 0, 0,
	"A-Maze-ing: the program's key for the seed (SEED)"},
{OPT_CONFIG, IN_GRADE, "config", "KEY=VALUE", 0, 0, 0,
	"A-Maze-ing: add this line; may be repeated"},
{OPT_TIME_LIMIT, IN_GRADE, "time-limit", "S", 0, 0, 0,
	"seconds for each run (15)"},
{OPT_MEMORY_LIMIT, IN_GRADE, "memory-limit", "MB", 0, 1000000, 0,
	"memory for each run (2000); 0 for no limit"},
{OPT_OUTPUT_LIMIT, IN_GRADE, "output-limit", "MB", 1, 2000, 0,
	"output of each run (64)"},
{OPT_SHRINK_TIME, IN_GRADE, "shrink-time", "S", 0, 0, 0,
	"seconds to shrink a map (10, or 50 with --shrink)"},
{OPT_SHRINK, IN_GRADE, "shrink", "MAP", 0, 0, 0,
	"only print a small map that fails as this one does"},
{OPT_MEASURE, IN_GRADE, "measure", "FILE", 0, 0, 0,
	"only time one run of any program on that input"},
{OPT_ROUTE, IN_CHMAZE, "route", NULL, 0, 0, 0,
	"print the steps: N, S, E, W, and . to wait"},
{OPT_WALKER, IN_WALKS, "walker", "NAME", 0, 0, 0,
	"shortest, tremaux, left-hand, right-hand,\n"
	"                       dead-end-filling or random-mouse"},
{OPT_COMPARE, IN_WALKS, "compare", NULL, 0, 0, 0,
	"print a row of figures for each walker"},
{OPT_DRAW, IN_WALKS, "draw", "KIND", 0, 0, 0,
	"text, png or svg; steps: a line of N, E, S and W;\n"
	"                       or walls: a PNG with no route, which needs no "
	"ends"},
{OPT_MOVES, IN_WALKS, "moves", NULL, 0, 0, 0,
	"print a one-ant map and the walk, for check and view"},
{OPT_FORMAT, IN_MAZES | IN_GENERATE, "format", "NAME", 0, 0, 0,
	"a maze's: blocks or hex; to read, also lines, digits,\n"
	"                       maz, num, movingai, png, pbm, map or chmaze"},
{OPT_WALLS, IN_MAZES, "walls", "CHARACTERS", 0, 0, 0,
	"which are wall; in a picture, dark, grey or white"},
{OPT_SPACED, IN_MAZES, "spaced", NULL, 0, 0, 0,
	"the blanks in a drawing part its cells"},
{OPT_PACKED, IN_MAZES, "packed", NULL, 0, 0, 0,
	"each blank in a drawing is a cell of floor"},
{OPT_FROM, IN_MAZES, "from", "X,Y", 0, 0, 0,
	"the start: column and row, from 0 at the top left"},
{OPT_TO, IN_MAZES, "to", "X,Y", 0, 0, 0, "the end, likewise"},
{OPT_CASE, IN_CONVERT, "case", "K", 1, INT64_MAX, 0,
	"which CHMAZE case (1)"},
{OPT_EACH_EXIT, IN_CONVERT, "each-exit", NULL, 0, 0, 0,
	"keep a maze's exits apart, as those of a network"},
{OPT_KEEP_ORDER, IN_CONVERT, "keep-order", NULL, 0, 0, 0,
	"number the ants as a scenario lists its agents"},
{OPT_DIALECT, IN_SCHOOLS | IN_GRADE, "dialect", "NAME", 0, 0, 0,
	"a school's rules: 42, 01edu, epitech, amazed or flyin"},
{OPT_MAX_ANTS, IN_MAPS, "max-ants", "N", 1, INT32_MAX, 0,
	"the most ants that a map may have"},
{OPT_COMMENTS, IN_MAPS, "comments", NULL, 0, 0, RULE_COMMENTS,
	"accept ##lines that are no command"},
{OPT_LINK_SELF, IN_MAPS, "link-self", NULL, 0, 0, RULE_LINK_SELF,
	"accept, and ignore, a link a-a"},
{OPT_NAME_SPACE, IN_MAPS, "name-space", NULL, 0, 0, RULE_NAME_SPACE,
	"accept spaces in room names"},
{OPT_HELP, IN_ALL, "help", NULL, 0, 0, 0, "print this"},
{OPT_VERSION, IN_ALL, "version", NULL, 0, 0, 0, "print the version"}
};

#define HELP_COLUMN 23

/* OPT_COUNT rows, in the order of t_option. */
const t_option_row	*option_table(void)
{
	return (g_options);
}

const char	*option_name(t_option option)
{
	return (g_options[option].name);
}

static void	print_option(t_writer *out, const t_option_row *row)
{
	const size_t	began = out->size;

	if (row->rule)
		ft_print(out, "  --[no-]%s", row->name);
	else if (row->value)
		ft_print(out, "  --%s %s", row->name, row->value);
	else
		ft_print(out, "  --%s", row->name);
	ft_pad(out, began + HELP_COLUMN);
	ft_print(out, "%s\n", row->help);
}

/* The top of --help: the usage, the purpose and the options. */
void	options_print_help(t_writer *out, const t_usage *usage)
{
	const t_option_row	*row;

	ft_print(out, "Usage: %s\n%s\n\nOptions:\n", usage->synopsis,
		usage->purpose);
	row = option_table();
	while (row < option_table() + OPT_COUNT)
	{
		if (row->scope & usage->scope)
			print_option(out, row);
		row++;
	}
}
