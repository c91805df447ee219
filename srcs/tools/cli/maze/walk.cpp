/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walk.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walk_output.h"

/* Reads a maze or a map whose walls stand still; returns an exit status. */
static int	read_passages(t_walk_job *job)
{
	const t_format	format = job->input.request.format;
	t_io			*io;

	io = job->io;
	if (format == FORMAT_MAP && job->drawing != DRAW_TEXT)
	{
		ft_refuse(io, "--draw is for mazes; lem-in view draws a map");
		return (STATUS_USAGE);
	}
	if (format == FORMAT_CHMAZE)
		ft_refuse_at(io, 1, "this looks like CHMAZE cases, whose walls move: "
			"lem-in chmaze solves them (--format names another format)");
	else if (maze_input_read(&job->input, io, job->options)
		&& format == FORMAT_MAP && colony_is_timed(&job->input.map.colony))
		ft_refuse(io, "this is a changing colony, or has ##ant, ##goal or "
			"tags: lem-in solve takes it, and a walker does not");
	if (io->error.size > 0)
		return (STATUS_REFUSED);
	if (format == FORMAT_MAP)
		passages_of_colony(&job->passages, &io->pool, &job->input.map.colony);
	else
		passages_of_maze(&job->passages, &io->pool, &job->input.maze);
	job->passages.seed = option_or(job->options, OPT_SEED, 1);
	return (STATUS_DONE);
}

/* A walk whose trail is given back at once: only its counts are left. */
static void	walk_for_figures(t_walk_job *job, t_walker walker)
{
	void	*mark;

	mark = ft_pool_mark(&job->io->pool);
	walker_run(walker, &job->passages, &job->trail);
	ft_pool_release(&job->io->pool, mark);
	if (walker == WALKER_SHORTEST)
		job->shortest = (int64_t)job->trail.route.count - 1;
}

/* WALKER_SHORTEST is the first, so every line has its figure. */
static void	compare_walkers(t_walk_job *job)
{
	int	walker;

	walker = 0;
	while (walker < WALKER_COUNT)
	{
		job->walker = (t_walker)walker++;
		walk_for_figures(job, job->walker);
		print_figures(job);
	}
}

static void	take_walk(t_walk_job *job)
{
	if (job->walker != WALKER_SHORTEST)
		walk_for_figures(job, WALKER_SHORTEST);
	if (job->options->given[OPT_MOVES])
		print_moves_as_walked(job);
	walker_run(job->walker, &job->passages, &job->trail);
	if (job->walker == WALKER_SHORTEST)
		job->shortest = (int64_t)job->trail.route.count - 1;
	if (!job->options->given[OPT_MOVES])
		print_walk(job);
}

/* Reads a maze or a map, walks it and shows the walk. */
int	walk_input(t_walk_job *job)
{
	int	status;

	status = maze_input_open(&job->input.request, job->io, job->options);
	job->input.request.skips_ends = job->drawing == DRAW_WALLS;
	if (status == STATUS_DONE)
		status = read_passages(job);
	if (status != STATUS_DONE)
		return (status);
	if (job->drawing == DRAW_WALLS)
	{
		maze_draw_walls(&job->input.maze, &job->io->pool, &job->io->out);
		report_maze_warning(&job->input.maze);
		return (STATUS_DONE);
	}
	if (job->options->given[OPT_COMPARE])
		compare_walkers(job);
	else
		take_walk(job);
	return (report_walk(job));
}
