/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_maze.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walk_output.h"

static int	walk_with(t_walker usual, t_io *io, const t_options *options)
{
	t_walk_job	job;

	ft_zero(&job, sizeof(job));
	job.io = io;
	job.options = options;
	job.walker = usual;
	return (walk_input(&job));
}

int	command_maze(t_io *io, const t_options *options)
{
	return (walk_with(WALKER_SHORTEST, io, options));
}

int	command_tremaux(t_io *io, const t_options *options)
{
	return (walk_with(WALKER_TREMAUX, io, options));
}
