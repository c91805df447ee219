/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   evidence.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../grade.h"

/* All that may be kept of a case. */
static const char *const	g_suffixes[] = {".map", ".out", ".err",
	".small.map", ".html", NULL};

/*
** In the folder of --keep, with a dash for each slash of the case's name. The
** user's names have dashes of their own, and get a plus.
*/
char	*kept_path(const t_grader *grader, const t_test *test,
	const char *suffix)
{
	char	*name;
	size_t	at;

	name = text_of(grader->pool, "%s", test->name);
	at = ft_string(name).size;
	while (at-- > 0)
	{
		if (name[at] == '/')
			name[at] = "-+"[!test->row];
	}
	return (text_of(grader->pool, "%s/%s%s", grader->keep, name, suffix));
}

/* Drops what an earlier failure of the case left, and keeps this one's. */
void	keep_evidence(const t_grader *grader, const t_test *test,
	const t_grade *grade)
{
	const char *const	*suffix;

	suffix = g_suffixes;
	while (*suffix)
		g_posix.unlink(kept_path(grader, test, *suffix++));
	if (grade->flaw == FLAW_NONE)
		return ;
	folder_create(grader->pool, grader->keep);
	file_write(grader->pool, kept_path(grader, test, ".map"), test->map);
	if (grade->flaw != FLAW_FLOOD)
		file_write(grader->pool, kept_path(grader, test, ".out"),
			grade->run.out);
	if (grade->run.err.size > 0)
		file_write(grader->pool, kept_path(grader, test, ".err"),
			grade->run.err);
}
