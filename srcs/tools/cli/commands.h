/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   commands.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef COMMANDS_H
# define COMMANDS_H

# include "tools/generate.h"
# include "tools/wording.h"
# include "maze/maze.h"
# include "tools/options.h"
# include "core/print.h"
# include "extensions/solvers.h"

typedef int			(*t_handler)(t_io *io, const t_options *options);

typedef void		(*t_plan_printer)(t_writer *out, const t_plan *plan);

typedef struct s_command
{
	t_handler	run;
	t_usage		usage;
}	t_command;

/* What maze, tremaux and convert read: a maze, or else a map. */
typedef struct s_maze_input
{
	t_maze_request	request;
	t_maze			maze;
	t_map			map;
}	t_maze_input;

const t_command	*command_table(void);
const t_command	*command_named(t_slice name);
void			help_print(t_writer *out, const t_command *command,
					bool lists_commands);

/* Each returns the exit status, and leaves any diagnostic in `io`. */
int				command_solve(t_io *io, const t_options *options);
int				command_check(t_io *io, const t_options *options);
int				command_view(t_io *io, const t_options *options);
int				command_generate(t_io *io, const t_options *options);
int				command_chmaze(t_io *io, const t_options *options);
int				command_maze(t_io *io, const t_options *options);
int				command_tremaux(t_io *io, const t_options *options);
int				command_convert(t_io *io, const t_options *options);

bool			map_input_read(t_map *map, t_io *io, const t_options *options,
					int flags);
void			report_map_warning(const t_map *map);
bool			maze_request_parse(t_maze_request *request, t_io *io,
					const t_options *options);
int				maze_input_open(t_maze_request *request, t_io *io,
					const t_options *options);
bool			maze_input_read(t_maze_input *input, t_io *io,
					const t_options *options);
void			report_maze_warning(const t_maze *maze);
bool			is_about_hex(t_io *io, const t_options *options);
int				check_hex(t_io *io, const t_options *options);
bool			read_recipe(t_recipe *recipe, t_io *io,
					const t_options *options);
void			report_seed(const t_options *options, const t_recipe *recipe);
int				generate_hex(t_io *io, const t_options *options,
					t_recipe *recipe);
void			open_input(t_io *io, const t_options *options);
void			open_output(t_io *io);
t_status		judge_input(t_judgement *judgement, t_io *io,
					const t_options *options, t_judge_settings settings);

bool			solve_options_agree(t_io *io, const t_options *options);
bool			solve_options_suit(t_io *io, const t_options *options,
					const t_colony *colony);

/* The printer for --print's value; NULL for moves, and for an unknown one. */
t_plan_printer	data_printer(t_slice kind);
void			report_progress(int64_t turn, int64_t ants_out, int64_t ants);
void			print_answer(t_io *io, const t_options *options,
					const t_map *map, const t_plan *plan);
int				print_refusal(t_io *io, const t_dialect *dialect);

#endif
