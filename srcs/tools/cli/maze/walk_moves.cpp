/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walk_moves.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walk_output.h"

/* Rooms are in the order of their cells. */
static int32_t	room_of(const t_step_printer *printer, int32_t place)
{
	if (!printer->maze)
		return (place);
	if (maze_cells(printer->maze)[place] & CELL_EXIT)
		return (printer->writer.colony->end);
	return ((int32_t)ft_binary_search(printer->cells.at, printer->cells.count,
			place));
}

/* A turn in which the one ant enters the place. */
static void	print_step(void *context, int32_t place)
{
	const t_step_printer	*printer = (const t_step_printer *)context;
	t_move					move;
	t_turn					turn;

	ft_zero(&move, sizeof(move));
	move.ant = 1;
	move.count = 1;
	move.to = room_of(printer, place);
	turn.moves = &move;
	turn.count = 1;
	print_turn(&printer->writer, turn);
}

/* Prints a one-ant map now, and each step when the walker takes it. */
void	print_moves_as_walked(t_walk_job *job)
{
	t_colony	*colony;

	colony = &job->input.map.colony;
	job->printer.maze = job->passages.maze;
	if (job->passages.maze)
	{
		maze_to_colony(colony, &job->io->pool, job->passages.maze, true);
		job->printer.cells = maze_room_cells(job->passages.maze,
				&job->io->pool);
	}
	colony->ants = 1;
	map_write(colony, &job->io->out, ft_string(""));
	ft_put_char(&job->io->out, '\n');
	job->printer.writer = printer_to(&job->io->out, colony,
			job->options->dialect.ant_letter);
	job->passages.on_step = print_step;
	job->passages.context = &job->printer;
}
