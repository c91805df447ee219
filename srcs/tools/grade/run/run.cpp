/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   run.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "system.h"
#include "tools/options.h"

/* Some of 01-edu's solvers insist on it. */
#define SUFFIX ".txt"

/* Signals must be held. The files are left at their beginnings. */
void	run_on_files(const t_launch *launch, t_end *end)
{
	const int64_t	began = clock_microseconds();
	int64_t			size;
	int				fd;

	posix_run(launch, end);
	end->microseconds = clock_microseconds() - began;
	fd = 1;
	while (fd <= 2)
	{
		size = g_posix.lseek(launch->files[fd], 0, SEEK_END);
		if (end->ending != ENDED_BY_INTERRUPT
			&& size >= launch->limits.output_bytes)
			end->ending = ENDED_BY_FLOOD;
		g_posix.lseek(launch->files[fd], 0, SEEK_SET);
		fd++;
	}
}

/*
** The three temporary files have names only in here, where nothing is allocated
** and signals are held. So no exit leaves one behind.
*/
static bool	run_on_temporary_files(t_launch *launch, char **paths, t_slice map,
	t_end *end)
{
	bool	is_ready;
	int		fd;

	posix_hold_signals(true);
	is_ready = true;
	fd = 0;
	while (fd < 3)
	{
		launch->files[fd] = g_posix.mkstemps(paths[fd], sizeof(SUFFIX) - 1);
		is_ready &= launch->files[fd++] >= 0;
	}
	is_ready = is_ready && ft_write_all(launch->files[0], map)
		&& g_posix.lseek(launch->files[0], 0, SEEK_SET) == 0;
	if (is_ready)
		run_on_files(launch, end);
	while (fd-- > 0)
	{
		if (launch->files[fd] >= 0)
			g_posix.unlink(paths[fd]);
	}
	posix_hold_signals(false);
	return (is_ready);
}

static void	run_once(t_run *run, t_pool *pool, t_launch launch, t_slice map)
{
	const char	*folder;
	char		*paths[3];

	folder = g_posix.getenv("TMPDIR");
	if (!folder || !*folder)
		folder = "/tmp";
	paths[0] = text_of(pool, "%s/lem-in-map-XXXXXX%s", folder, SUFFIX);
	paths[1] = text_of(pool, "%s/lem-in-out-XXXXXX%s", folder, SUFFIX);
	paths[2] = text_of(pool, "%s/lem-in-err-XXXXXX%s", folder, SUFFIX);
	launch.words = words_with_map(pool, launch.words, paths[0]);
	if (!run_on_temporary_files(&launch, paths, map, &run->end))
		give_up(pool, FT_EXIT_SYSTEM, "write failed on a temporary file in %q "
			"(TMPDIR names another folder)", ft_string(folder));
	g_posix.close(launch.files[0]);
	if (run->end.ending == ENDED_BY_FLOOD)
	{
		g_posix.lseek(launch.files[1], 0, SEEK_END);
		g_posix.lseek(launch.files[2], 0, SEEK_END);
	}
	run->out = file_read_rest(pool, launch.files[1]);
	run->err = file_read_rest(pool, launch.files[2]);
}

void	require_started(const t_run *run, t_pool *pool, const char *program)
{
	struct stat	status;

	if (run->end.ending == ENDED_NO_PROCESS)
		give_up(pool, FT_EXIT_SYSTEM, "cannot start a process");
	if (!ft_is(run->err, CANNOT_START))
		return ;
	if (g_posix.stat(program, &status) != 0 || !S_ISREG(status.st_mode))
		give_up(pool, STATUS_USAGE,
			"%q is no executable file, here or on the PATH",
			ft_string(program));
	if (!(status.st_mode & S_IXUSR))
		give_up(pool, STATUS_USAGE,
			"%q is no executable file; chmod +x makes it one",
			ft_string(program));
	give_up(pool, STATUS_USAGE, "%q cannot be started: its #! line may name no "
		"program, or end in CRLF", ft_string(program));
}

/* The grader outlives only an interrupt that it ignores, as under nohup. */
void	run_on_map(t_run *run, t_pool *pool, t_launch launch, t_slice map)
{
	run->end.ending = ENDED_BY_INTERRUPT;
	while (run->end.ending == ENDED_BY_INTERRUPT)
		run_once(run, pool, launch, map);
	require_started(run, pool, launch.words[0]);
}
