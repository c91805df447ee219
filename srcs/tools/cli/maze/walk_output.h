/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walk_output.h                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef WALK_OUTPUT_H
# define WALK_OUTPUT_H

# include "../commands.h"
# include "maze/walkers.h"

/* What maze and tremaux share. */

typedef enum e_drawing
{
	DRAW_TEXT,
	DRAW_PNG,
	DRAW_SVG,
	DRAW_STEPS,
	DRAW_WALLS,
	DRAW_UNKNOWN
}	t_drawing;

/* Prints a walk as moves. In a maze, `cells` has the cell of each room. */
typedef struct s_step_printer
{
	t_printer		writer;
	const t_maze	*maze;
	t_ints			cells;
}	t_step_printer;

/* `shortest` is in steps, or -1 with no route. */
typedef struct s_walk_job
{
	t_io			*io;
	const t_options	*options;
	t_walker		walker;
	t_drawing		drawing;
	t_maze_input	input;
	t_passages		passages;
	t_step_printer	printer;
	t_trail			trail;
	int64_t			shortest;
}	t_walk_job;

void	print_moves_as_walked(t_walk_job *job);
void	print_figures(const t_walk_job *job);
void	print_walk(const t_walk_job *job);
int		report_walk(const t_walk_job *job);
int		walk_input(t_walk_job *job);

#endif
