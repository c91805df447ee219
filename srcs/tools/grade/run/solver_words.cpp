/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   solver_words.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../grade.h"

bool	names_map(char **words)
{
	while (*words && !stands_for_map(ft_string(*words)))
		words++;
	return (*words != NULL);
}

/* A program in this folder comes before one on the PATH, which may be ours. */
static char	*program_path(t_pool *pool, char *name)
{
	const t_slice	text = ft_string(name);
	struct stat		status;

	if (ft_find(text, '/') == text.size && g_posix.stat(name, &status) == 0
		&& S_ISREG(status.st_mode) && status.st_mode & S_IXUSR)
		return (text_of(pool, "./%s", name));
	return (name);
}

/* The solver's command, from the words after the options. */
char	**solver_words(t_grader *grader, char **words)
{
	char	*file[2];

	if (*words && ft_is(ft_string(*words), "--"))
		words++;
	if (!*words)
	{
		ft_refuse(grader->io, "name the solver to grade: lem-in-grade "
			"./my-lem-in (--help says more)");
		return (NULL);
	}
	if (words_have(words, "--sheet") && !grader->options.given[OPT_SHEET])
		ft_report("NOTE: --sheet goes to the solver; the grader's options come "
			"before it");
	ft_zero(file, sizeof(file));
	if (grader->school->takes_file && !grader->options.given[OPT_STDIN]
		&& !names_map(words))
		file[0] = text_of(grader->pool, MAP_ARGUMENT);
	words = words_join(grader->pool, words, file);
	words[0] = program_path(grader->pool, words[0]);
	return (words);
}
