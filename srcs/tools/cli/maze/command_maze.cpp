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

/* In the order of t_drawing. */
static const char *const	g_drawings[] = {"text", "png", "svg", "steps",
	"walls"};

/* Each of these says what is printed. */
static bool	has_one_output(t_io *io, const t_options *options)
{
	return (!options_clash(io, options, OPT_SUMMARY, OPT_MOVES)
		&& !options_clash(io, options, OPT_SUMMARY, OPT_DRAW)
		&& !options_clash(io, options, OPT_MOVES, OPT_DRAW)
		&& !options_clash(io, options, OPT_COMPARE, OPT_MOVES)
		&& !options_clash(io, options, OPT_COMPARE, OPT_DRAW)
		&& !options_clash(io, options, OPT_COMPARE, OPT_WALKER));
}

static bool	walk_options_read(t_walk_job *job)
{
	const t_options	*options = job->options;
	int				drawing;

	if (options->given[OPT_WALKER])
		job->walker = walker_named(options->text[OPT_WALKER]);
	if (job->walker == WALKER_COUNT)
		return (ft_refuse(job->io, "--walker takes shortest, tremaux, "
				"left-hand, right-hand, dead-end-filling or random-mouse, not "
				"%q", options->text[OPT_WALKER]));
	drawing = DRAW_TEXT;
	while (options->given[OPT_DRAW] && drawing < DRAW_UNKNOWN
		&& !ft_is(options->text[OPT_DRAW], g_drawings[drawing]))
		drawing++;
	job->drawing = (t_drawing)drawing;
	if (job->drawing == DRAW_UNKNOWN)
		return (ft_refuse(job->io,
				"--draw takes text, png, svg, steps or walls, not %q",
				options->text[OPT_DRAW]));
	if (options->given[OPT_JSON] && !options->given[OPT_SUMMARY]
		&& !options->given[OPT_COMPARE])
		return (ft_refuse(job->io, "--json needs --summary or --compare"));
	return (has_one_output(job->io, options));
}

static int	walk_with(t_walker usual, t_io *io, const t_options *options)
{
	t_walk_job	job;

	ft_zero(&job, sizeof(job));
	job.io = io;
	job.options = options;
	job.walker = usual;
	if (!walk_options_read(&job))
		return (STATUS_USAGE);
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
