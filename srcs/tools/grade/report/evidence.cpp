/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   evidence.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"

/* A file's name has 255 bytes at most, and this leaves room for the rest. */
#define LONGEST_STEM 200

/* All that may be kept of a case. */
static const char *const	g_suffixes[] = {".map", ".txt", ".out", ".err",
	".small.map", ".html", NULL};

/*
** The case's name with a dash for each slash, or a plus in the user's names,
** which have dashes of their own. One that must change further gets its hash.
*/
static char	*plain_stem(t_pool *pool, const t_test *test)
{
	const t_slice	name = ft_string(test->name);
	char			*stem;
	bool			needs_hash;
	size_t			at;

	stem = text_of(pool, "%v", ft_take(name, LONGEST_STEM));
	needs_hash = name.size > LONGEST_STEM;
	at = ft_string(stem).size;
	while (at-- > 0)
	{
		needs_hash |= stem[at] == '+' || stem[at] < ' ' || stem[at] > '~';
		if (stem[at] == '/')
			stem[at] = "-+"[!test->row];
		else if (stem[at] < ' ' || stem[at] > '~')
			stem[at] = '_';
	}
	if (needs_hash)
		return (text_of(pool, "%s-%l", stem, (int64_t)ft_hash(name, 0)));
	return (stem);
}

/* Where a file of the user's has the name, the case's files get a number. */
static char	*kept_stem(const t_grader *grader, const t_test *test)
{
	const char *const	*suffix = g_suffixes;
	char				*stem;
	int					number;

	stem = plain_stem(grader->pool, test);
	number = 1;
	while (*suffix)
	{
		if (kept_is_free(grader, text_of(grader->pool, "%s%s", stem,
					*suffix++)))
			continue ;
		stem = text_of(grader->pool, "%s.%d", plain_stem(grader->pool, test),
				++number);
		suffix = g_suffixes;
	}
	return (stem);
}

char	*keep_file(const t_grader *grader, const t_test *test,
	const char *suffix,
	t_slice text)
{
	char	*name;
	char	*path;

	name = text_of(grader->pool, "%s%s", kept_stem(grader, test), suffix);
	path = text_of(grader->pool, "%s/%s", grader->keep, name);
	folder_create(grader->pool, grader->keep);
	file_write(grader->pool, path, text);
	kept_claim(grader, name);
	return (path);
}

/* Drops what an earlier failure of the case left, and keeps this one's. */
char	*keep_evidence(const t_grader *grader, const t_test *test,
	const t_grade *grade)
{
	const char			*stem = kept_stem(grader, test);
	const char *const	*suffix = g_suffixes;

	while (*suffix)
		kept_remove(grader, text_of(grader->pool, "%s%s", stem, *suffix++));
	if (grade->flaw == FLAW_NONE)
		return (NULL);
	if (grade->flaw != FLAW_FLOOD)
		keep_file(grader, test, ".out", grade->run.out);
	if (grade->run.err.size > 0)
		keep_file(grader, test, ".err", grade->run.err);
	return (keep_file(grader, test, g_suffixes[grades_mazes(grader)],
			test->map));
}
