/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walk_walls.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:58:34 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:58:34 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walk_output.h"

/* The maze as it was read, with an empty trail. */
int	print_walls(t_walk_job *job)
{
	const t_maze	*maze = &job->input.maze;
	t_io			*io;

	io = job->io;
	ft_zero(&job->trail, sizeof(job->trail));
	job->trail.marks = (uint8_t *)ft_alloc_zero(&io->pool, maze->width,
			maze->height);
	maze_draw_png(maze, &job->trail, &io->pool, &io->out);
	report_maze_warning(maze);
	return (STATUS_DONE);
}
