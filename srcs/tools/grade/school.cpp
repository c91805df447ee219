/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   school.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grade.h"

bool	grades_mazes(const t_grader *grader)
{
	return (grader->school->bit == AT_A_MAZE_ING);
}

static bool	is_setting(t_slice text)
{
	return (config_key(text).size > 0 && !ft_has_control(text));
}

static bool	suits_mazes(t_grader *grader)
{
	const t_options	*options = &grader->options;
	const t_slice	key = options->text[OPT_SEED_KEY];

	if (options->given[OPT_SHRINK] || options->given[OPT_STDIN])
		return (ft_refuse(grader->io, "--shrink and --stdin are for maps, and "
				"not for --dialect a-maze-ing"));
	if (options->given[OPT_CONFIG] && !is_setting(options->text[OPT_CONFIG]))
		return (ft_refuse(grader->io, "--config takes KEY=VALUE, not %q",
				options->text[OPT_CONFIG]));
	if (options->given[OPT_SEED_KEY] && (key.size == 0 || ft_has_control(key)
			|| ft_contains(key, "=")))
		return (ft_refuse(grader->io,
				"--seed-key takes a key, such as SEED, not %q", key));
	return (true);
}

/*
** Python holds its output back from a file until it exits, which a program that
** waits never does. Pygame would open a window for each case, and greet.
*/
static void	prepare_environment(void)
{
	g_posix.setenv("PYTHONUNBUFFERED", "1", false);
	g_posix.setenv("SDL_VIDEODRIVER", "dummy", false);
	g_posix.setenv("PYGAME_HIDE_SUPPORT_PROMPT", "1", false);
}

/* A-Maze-ing has no maps, so it is no dialect of theirs. */
bool	school_read(t_grader *grader)
{
	t_options	*options;

	options = &grader->options;
	grader->school = school_of(options->text[OPT_DIALECT]);
	if (grader->school->sheet)
		grader->sheet = grader->school->sheet();
	if (!options->given[OPT_MEASURE])
		prepare_environment();
	if (grades_mazes(grader))
	{
		dialect_plain(&options->dialect);
		return (suits_mazes(grader));
	}
	if (options->given[OPT_CONFIG] || options->given[OPT_SEED_KEY])
		return (ft_refuse(grader->io,
				"--config and --seed-key go with --dialect a-maze-ing"));
	if (options->given[OPT_SHEET] && !grader->sheet)
		return (ft_refuse(grader->io, "--sheet knows no sheet for --dialect "
				"%s; without it, the subject's rules are graded",
				grader->school->dialect));
	if (options_settle(options, grader->io, "42"))
		return (true);
	ft_print(&grader->io->error, "; the grader also takes a-maze-ing");
	return (false);
}
