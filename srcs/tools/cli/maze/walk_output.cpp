/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walk_output.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walk_output.h"

#define WALKER_COLUMN 18

static void	put_steps(t_writer *out, const char *label, int64_t steps,
	const char *none)
{
	if (steps < 0)
		ft_print(out, "%s%s", label, none);
	else
		ft_print(out, "%s%l", label, steps);
}

void	print_figures(const t_walk_job *job)
{
	const int64_t	route = (int64_t)job->trail.route.count - 1;
	const char		*name = walker_name(job->walker);
	t_writer		*out;

	out = &job->io->out;
	if (job->options->given[OPT_JSON])
	{
		ft_print(out, "{\"walker\":\"%s\"", name);
		put_steps(out, ",\"route\":", route, "null");
		put_steps(out, ",\"walked\":", job->trail.walked, "null");
		put_steps(out, ",\"shortest\":", job->shortest, "null");
		ft_print(out, "}\n");
		return ;
	}
	if (job->options->given[OPT_COMPARE])
	{
		ft_print(out, "%s", name);
		ft_pad(out, out->size + WALKER_COLUMN - ft_string(name).size);
	}
	put_steps(out, "route=", route, "none");
	put_steps(out, " walked=", job->trail.walked, "none");
	put_steps(out, " shortest=", job->shortest, "none");
	ft_put_char(out, '\n');
}

static void	print_rooms(const t_colony *colony, const t_ints *route,
	t_writer *out)
{
	size_t	at;

	at = 0;
	while (at < route->count)
	{
		ft_put(out, colony_name(colony, route->at[at++]));
		ft_put_char(out, " \n"[at == route->count]);
	}
}

/* Only text is followed by the figures. */
void	print_walk(const t_walk_job *job)
{
	const t_maze	*maze = job->passages.maze;
	t_io			*io;

	io = job->io;
	if (job->drawing == DRAW_PNG)
		maze_draw_png(maze, &job->trail, &io->pool, &io->out);
	else if (job->drawing == DRAW_SVG)
		maze_draw_svg(maze, &job->trail, &io->pool, &io->out);
	else if (job->drawing == DRAW_STEPS)
		maze_draw_steps(maze, &job->trail, &io->out);
	else if (!job->options->given[OPT_SUMMARY] && maze)
		maze_draw_text(maze, &job->trail, &io->pool, &io->out);
	else if (!job->options->given[OPT_SUMMARY])
		print_rooms(job->passages.colony, &job->trail.route, &io->out);
	if (job->drawing == DRAW_TEXT)
		print_figures(job);
}

/* Says what went wrong, or what may have; returns the exit status. */
int	report_walk(const t_walk_job *job)
{
	const t_maze	*maze = job->passages.maze;

	finding("\"route\":%l,\"walked\":%l,\"shortest\":%l",
		(int64_t)job->trail.route.count - 1, job->trail.walked, job->shortest);
	if (maze && (job->shortest >= 0 || !maze->warning_is_hint))
		report_maze_warning(maze);
	if (job->shortest < 0 && maze && maze->hint.size > 0)
		ft_refuse(job->io, "no route from the start to the end; %v",
			ft_written(&maze->hint));
	else if (job->shortest < 0)
		ft_refuse(job->io, "no route from the start to the end");
	else if (job->trail.route.count == 0 && !job->options->given[OPT_COMPARE])
		ft_refuse(job->io, "the %s walker %s, although there is a route",
			walker_name(job->walker), job->trail.failure);
	if (job->io->error.size > 0)
		return (STATUS_REFUSED);
	return (STATUS_DONE);
}
