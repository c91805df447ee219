/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   options.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef OPTIONS_H
# define OPTIONS_H

# include "extensions/maps.h"
# include "verify/judge.h"

/* The options of every command of both programs, in one table. */

typedef enum e_status
{
	STATUS_DONE = 0,
	STATUS_REFUSED = 1,
	STATUS_USAGE = 2
}	t_status;

/* The commands, as bits, and the sets of them that share options. */
typedef enum e_scope
{
	IN_SOLVE = 0x01,
	IN_CHECK = 0x02,
	IN_VIEW = 0x04,
	IN_GENERATE = 0x08,
	IN_CHMAZE = 0x10,
	IN_TREMAUX = 0x20,
	IN_CONVERT = 0x40,
	IN_GRADE = 0x80,
	IN_MAZE = 0x100,
	IN_WALKS = IN_MAZE | IN_TREMAUX,
	IN_CHECKERS = IN_CHECK | IN_VIEW,
	IN_SCHOOLS = IN_SOLVE | IN_CHECKERS,
	IN_MAZES = IN_WALKS | IN_CONVERT,
	IN_MAPS = IN_SCHOOLS | IN_MAZES,
	IN_ALL = 0x1ff
}	t_scope;

/* OPT_FLOW_ONE to OPT_FLYIN are in the order of generate's t_kind. */
typedef enum e_option
{
	OPT_FLOW_ONE,
	OPT_FLOW_TEN,
	OPT_FLOW_THOUSAND,
	OPT_BRIDGES,
	OPT_BIG_SUPERPOSITION,
	OPT_BIG,
	OPT_TRAP,
	OPT_GRID,
	OPT_CHANGING,
	OPT_EVACUATION,
	OPT_GOALS,
	OPT_BUILDING,
	OPT_ROADS,
	OPT_MAZE,
	OPT_CHMAZE,
	OPT_A_MAZE_ING,
	OPT_FLYIN,
	OPT_LEVEL,
	OPT_LOOPS,
	OPT_ROOMS,
	OPT_CASES,
	OPT_PATTERNS,
	OPT_ANTS,
	OPT_SEED,
	OPT_SUMMARY,
	OPT_ROUTES,
	OPT_MAX_ROUTES,
	OPT_FEWEST_MOVES,
	OPT_EARLIEST,
	OPT_PROOF,
	OPT_BOTTLENECKS,
	OPT_PRINT,
	OPT_PROGRESS,
	OPT_SOLVER,
	OPT_MAP_FD,
	OPT_OPTIMAL,
	OPT_HOLD_LINKS,
	OPT_EXPLAIN,
	OPT_SKIP_TEXT,
	OPT_JSON,
	OPT_SHEET,
	OPT_ONLY,
	OPT_ROUNDS,
	OPT_STRICT,
	OPT_LEAKS,
	OPT_MAPS,
	OPT_KEEP,
	OPT_STDIN,
	OPT_OUTPUT,
	OPT_SEED_KEY,
	OPT_CONFIG,
	OPT_TIME_LIMIT,
	OPT_MEMORY_LIMIT,
	OPT_OUTPUT_LIMIT,
	OPT_SHRINK_TIME,
	OPT_SHRINK,
	OPT_MEASURE,
	OPT_ROUTE,
	OPT_WALKER,
	OPT_COMPARE,
	OPT_DRAW,
	OPT_MOVES,
	OPT_FORMAT,
	OPT_WALLS,
	OPT_SPACED,
	OPT_PACKED,
	OPT_FROM,
	OPT_TO,
	OPT_CASE,
	OPT_EACH_EXIT,
	OPT_KEEP_ORDER,
	OPT_DIALECT,
	OPT_MAX_ANTS,
	OPT_COMMENTS,
	OPT_LINK_SELF,
	OPT_NAME_SPACE,
	OPT_HELP,
	OPT_VERSION,
	OPT_COUNT
}	t_option;

/*
** With no `value` it is a switch, and one with a `rule` also has a --no- form.
** A value is a number from `least` to `most`, or text where `most` is 0.
*/
typedef struct s_option_row
{
	t_option	option;
	int			scope;
	const char	*name;
	const char	*value;
	int64_t		least;
	int64_t		most;
	int			rule;
	const char	*help;
}	t_option_row;

/* A switch has the number 1, or 0 in its --no- form. */
typedef struct s_options
{
	bool		given[OPT_COUNT];
	int64_t		number[OPT_COUNT];
	t_slice		text[OPT_COUNT];
	t_dialect	dialect;
}	t_options;

/* A command, as --help and messages give it: `program`, then `name`. */
typedef struct s_usage
{
	const char	*program;
	const char	*name;
	t_scope		scope;
	const char	*purpose;
	const char	*synopsis;
	const char	*example;
}	t_usage;

const t_option_row	*option_table(void);
const char			*option_name(t_option option);
int64_t				option_or(const t_options *options, t_option option,
						int64_t otherwise);
bool				options_clash(t_io *io, const t_options *options,
						t_option a, t_option b);

/*
** Adds to the options, up to the first word that is none, and returns the words
** from there on. A mistake is refused, and read past.
*/
char				**options_parse(t_options *options, t_io *io,
						const t_usage *usage, char **words);
bool				options_settle(t_options *options, t_io *io,
						const char *usual_dialect);
void				options_print_help(t_writer *out, const t_usage *usage);
t_judge_settings	judge_settings_of(const t_options *options);

#endif
