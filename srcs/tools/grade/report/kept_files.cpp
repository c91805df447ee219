/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   kept_files.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"

/*
** For each file that the grader writes, this hidden folder has a note of the
** same name with the file's stamp. A file with no such note is the user's, and
** so is one that has changed since.
*/
#define NOTES ".lem-in-grade"

static char	*note_path(const t_grader *grader, const char *name)
{
	return (text_of(grader->pool, "%s/%s/%s", grader->keep, NOTES, name));
}

static t_slice	stamp_text(const t_grader *grader, const char *name)
{
	const t_stamp	stamp = file_stamp(text_of(grader->pool, "%s/%s",
				grader->keep, name));

	if (stamp.size < 0)
		return (ft_string(""));
	return (ft_string(text_of(grader->pool, "%l %l %l\n", stamp.size,
				stamp.inode, stamp.nanoseconds)));
}

/* Whether there is no such file, or only the grader's own. */
bool	kept_is_free(const t_grader *grader, const char *name)
{
	const t_slice	stamp = stamp_text(grader, name);
	const char		*note = note_path(grader, name);

	return (stamp.size == 0 || (file_stamp(note).size == (int64_t)stamp.size
			&& ft_equal(file_read(grader->pool, note), stamp)));
}

void	kept_claim(const t_grader *grader, const char *name)
{
	folder_create(grader->pool, note_path(grader, ""));
	file_write(grader->pool, note_path(grader, name), stamp_text(grader, name));
}

void	kept_remove(const t_grader *grader, const char *name)
{
	if (!kept_is_free(grader, name))
		return ;
	g_posix.unlink(text_of(grader->pool, "%s/%s", grader->keep, name));
	g_posix.unlink(note_path(grader, name));
	g_posix.rmdir(note_path(grader, ""));
}
