/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   commands.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef COMMANDS_H
# define COMMANDS_H

# include "maze.h"
# include "options.h"
# include "plan.h"

/* What tremaux and convert read. A maze's colony is put in `map` too. */
typedef struct s_maze_input
{
	t_maze_request	request;
	t_maze			maze;
	t_map			map;
}	t_maze_input;

/*
** What check and view make of a solver's output. `map` is the true map where
** there is one, else the echo; without `has_map` there is only a verdict.
*/
typedef struct s_judgement
{
	t_map	map;
	bool	has_map;
	t_run	run;
}	t_judgement;

/* Each returns the exit status, and leaves any diagnostic in `io`. */
int				command_solve(t_io *io, const t_options *options);
int				command_check(t_io *io, const t_options *options);
int				command_view(t_io *io, const t_options *options);
int				command_generate(t_io *io, const t_options *options);
int				command_chmaze(t_io *io, const t_options *options);
int				command_tremaux(t_io *io, const t_options *options);
int				command_convert(t_io *io, const t_options *options);

int				maze_input_open(t_maze_request *request, t_io *io,
					const t_options *options);
bool			maze_input_read(t_maze_input *input, t_io *io,
					const t_options *options, bool named);

bool			judge(t_judgement *judgement, t_io *io,
					const t_options *options, size_t log_limit);

t_map_source	map_source(t_reader *reader, const t_options *options,
					int wishes);
bool			plan_for_map(t_plan *plan, t_io *io, const t_map *map,
					t_plan_goal goal);

#endif
