/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   run.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "system.h"
#include "tools/options.h"

/*
** A pipe that nobody writes to stands in for a keyboard: files[3] holds it
** open.
*/
static void	open_streams(int *files, t_pool *pool, const t_run_files *paths)
{
	int	ends[2];

	ends[1] = -1;
	if (paths->input)
		ends[0] = file_open(pool, paths->input);
	else if (g_posix.pipe(ends) != 0)
		give_up(pool, FT_EXIT_SYSTEM, "cannot start a process");
	files[0] = ends[0];
	files[1] = file_create(pool, paths->out);
	files[2] = file_create(pool, paths->err);
	files[3] = ends[1];
}

static void	close_streams(const int *files)
{
	g_posix.close(files[0]);
	g_posix.close(files[1]);
	g_posix.close(files[2]);
	if (files[3] >= 0)
		g_posix.close(files[3]);
}

static pid_t	start_program(t_watch *watch, int *files)
{
	const t_launch	*launch = watch->launch;
	pid_t			child;

	open_streams(files, watch->pool, &launch->files);
	watch->before = file_stamp(launch->files.answer);
	watch->last_tick = clock_microseconds();
	child = posix_start(launch->words, files, launch->limits.memory_bytes);
	if (child < 0)
		give_up(watch->pool, FT_EXIT_SYSTEM, "cannot start a process");
	system_of(watch->pool)->child = child;
	return (child);
}

void	run_program(t_watch *watch, t_pool *pool, const t_launch *launch,
	t_end *end)
{
	t_ending	ending;
	int			files[4];

	ft_zero(watch, sizeof(*watch));
	watch->pool = pool;
	watch->launch = launch;
	ending = watch_program(watch, start_program(watch, files));
	end_child(pool, end);
	close_streams(files);
	end->microseconds = watch->elapsed;
	if (ending != ENDED_BY_EXIT)
		end->ending = ending;
	if (ending != ENDED_AFTER_ANSWER)
		return ;
	end->number = 0;
	end->microseconds = watch->grown_at;
}

void	require_started(const t_watch *watch)
{
	const char	*err = watch->launch->files.err;
	const char	*program = watch->launch->words[0];
	struct stat	status;

	if (file_stamp(err).size != sizeof(CANNOT_START) - 1
		|| !ft_is(file_read(watch->pool, err), CANNOT_START))
		return ;
	if (g_posix.stat(program, &status) != 0 && ft_contains(ft_string(program),
			" "))
		give_up(watch->pool, STATUS_USAGE, "%q is no executable file; give a "
			"command's words without quotes around them all",
			ft_string(program));
	if (g_posix.stat(program, &status) != 0 || !S_ISREG(status.st_mode))
		give_up(watch->pool, STATUS_USAGE, "%q is no executable file, here or "
			"on the PATH", ft_string(program));
	if (!(status.st_mode & S_IXUSR))
		give_up(watch->pool, STATUS_USAGE, "%q is no executable file; chmod +x "
			"makes it one", ft_string(program));
	give_up(watch->pool, STATUS_USAGE, "%q cannot be started: its #! line may "
		"name no program, or end in CRLF", ft_string(program));
}
