/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   system.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "system.h"

/* A C string in the pool, from one of ft_print's formats. */
char	*text_of(t_pool *pool, const char *format, ...)
{
	t_writer	writer;
	va_list		arguments;
	char		*text;

	ft_writer_open(&writer, pool, FT_KEEP);
	va_start(arguments, format);
	ft_vprint(&writer, format, &arguments);
	va_end(arguments);
	text = (char *)ft_alloc_zero(pool, writer.size + 1, 1);
	ft_copy(text, writer.data, writer.size);
	ft_free(pool, writer.data);
	return (text);
}

int64_t	clock_microseconds(void)
{
	struct timespec	now;

	g_posix.clock_gettime(CLOCK_MONOTONIC, &now);
	return ((int64_t)now.tv_sec * MICROSECONDS + now.tv_nsec / 1000);
}

/* The names end in .txt, on which some of 01-edu's solvers insist. */
t_run_files	temporary_files_open(t_pool *pool)
{
	const char	*parent = g_posix.getenv("TMPDIR");
	t_system	*system;

	if (!parent || !*parent)
		parent = "/tmp";
	posix_hold_signals(true);
	system = system_of(pool);
	system->folder = g_posix.mkdtemp(text_of(pool, "%s/lem-in-XXXXXX", parent));
	if (!system->folder)
		give_up(pool, FT_EXIT_SYSTEM, "write failed on a temporary file in %q "
			"(TMPDIR names another folder)", ft_string(parent));
	system->temporary.input = text_of(pool, "%s/map.txt", system->folder);
	system->temporary.out = text_of(pool, "%s/out.txt", system->folder);
	system->temporary.err = text_of(pool, "%s/err.txt", system->folder);
	system->temporary.answer = text_of(pool, "%s/answer.txt", system->folder);
	return (system->temporary);
}

void	temporary_files_close(t_pool *pool)
{
	temporary_files_remove(pool);
	posix_hold_signals(false);
}
