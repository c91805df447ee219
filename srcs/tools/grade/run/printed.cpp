/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   printed.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "system.h"

/* A file that the program has left as it found it is no answer of its own. */
bool	has_new_answer(const t_watch *watch)
{
	const t_stamp	now = file_stamp(watch->launch->files.answer);

	return (now.size >= 0 && (now.size != watch->before.size
			|| now.inode != watch->before.inode
			|| now.nanoseconds != watch->before.nanoseconds));
}

static bool	reaches_limit(const t_watch *watch, const char *path)
{
	return (file_stamp(path).size >= watch->launch->limits.output_bytes);
}

/* Other files are the program's own business. */
bool	is_flooding(const t_watch *watch)
{
	const t_run_files	*files = &watch->launch->files;

	return (reaches_limit(watch, files->out) || reaches_limit(watch, files->err)
		|| (reaches_limit(watch, files->answer) && has_new_answer(watch)));
}

static t_slice	read_within_limit(const t_watch *watch, const char *path)
{
	if (file_stamp(path).size <= 0 || reaches_limit(watch, path))
		return (ft_string(""));
	return (file_read(watch->pool, path));
}

void	read_printed(t_run *run, const t_watch *watch)
{
	const t_run_files	*files = &watch->launch->files;

	run->out = read_within_limit(watch, files->out);
	run->err = read_within_limit(watch, files->err);
	run->log = ft_string("");
	if (!files->answer)
		return ;
	run->log = run->out;
	run->out = ft_string("");
	if (has_new_answer(watch))
		run->out = read_within_limit(watch, files->answer);
}
