/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   watch.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "system.h"

/* A longer gap between two ticks is a pause of the grader, as after Ctrl-Z. */
#define LONGEST_TICK 250000

static void	tick(t_watch *watch)
{
	const t_run_files	*files = &watch->launch->files;
	const int64_t		now = clock_microseconds();
	int64_t				size;

	watch->elapsed += ft_min(now - watch->last_tick, LONGEST_TICK);
	watch->last_tick = now;
	size = file_stamp(files->out).size + file_stamp(files->err).size;
	if (has_new_answer(watch))
		size = file_stamp(files->answer).size;
	if (size == watch->size)
		return ;
	watch->size = size;
	watch->grown_at = watch->elapsed;
	watch->is_asked = false;
}

/* It is asked once for each time that the answer has grown. */
static bool	has_answered(t_watch *watch)
{
	t_run	run;
	void	*mark;
	bool	is_whole;

	if (!watch->launch->is_whole || watch->is_asked || watch->size == 0)
		return (false);
	watch->is_asked = true;
	mark = ft_pool_mark(watch->pool);
	read_printed(&run, watch);
	is_whole = watch->launch->is_whole(watch->launch->context, &run);
	ft_pool_release(watch->pool, mark);
	return (is_whole);
}

/* The program is in a group of its own, which Ctrl-Z does not reach. */
static void	pause_with(t_watch *watch, pid_t child)
{
	g_posix.kill(-child, SIGSTOP);
	g_posix.raise(SIGSTOP);
	g_posix.kill(-child, SIGCONT);
	watch->last_tick = clock_microseconds();
}

static bool	must_end(t_watch *watch, t_ending *ending)
{
	const t_launch	*launch = watch->launch;

	*ending = ENDED_AFTER_ANSWER;
	if (is_flooding(watch))
		*ending = ENDED_BY_FLOOD;
	else if (watch->elapsed < launch->limits.microseconds)
		return (watch->elapsed - watch->grown_at >= launch->patience
			&& has_answered(watch));
	else if (!has_answered(watch))
		*ending = ENDED_BY_TIMEOUT;
	return (true);
}

/* An interrupt is raised again, to take effect after the caller tidies up. */
t_ending	watch_program(t_watch *watch, pid_t child)
{
	t_ending	ending;
	int			number;

	number = SIGALRM;
	while (number == SIGALRM || number == SIGTSTP)
	{
		number = posix_await(child);
		tick(watch);
		if (number == SIGTSTP)
			pause_with(watch, child);
		else if (number == SIGALRM && must_end(watch, &ending))
			return (ending);
	}
	if (number != 0 && g_posix.raise(number) == 0)
		return (ENDED_BY_INTERRUPT);
	if (is_flooding(watch))
		return (ENDED_BY_FLOOD);
	return (ENDED_BY_EXIT);
}
