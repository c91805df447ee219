/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   settings.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grade.h"

#define MOST_SECONDS 1000000

static const t_usage	g_usage = {"", "lem-in-grade", IN_GRADE,
	"Runs a solver on built-in and generated maps, and grades each answer.",
	"lem-in-grade [OPTION]... [--] SOLVER [ARGUMENT]...",
	"lem-in-grade --sheet ./my-lem-in"};

const t_usage	*grade_usage(void)
{
	return (&g_usage);
}

/* Seconds such as `2` or `0.25`, in microseconds; -1 for any other text. */
static int64_t	parse_seconds(t_slice text)
{
	const t_slice	whole = ft_take(text, ft_find(text, '.'));
	const t_slice	fraction = ft_drop(text, whole.size + 1);
	int64_t			value;
	size_t			place;

	value = 0;
	if (whole.size + fraction.size == 0 || ft_count_digits(fraction)
		< fraction.size || (whole.size > 0 && ft_parse_number(whole, &value)
			!= FT_NUMBER_OK) || ft_starts(whole, "-") || value > MOST_SECONDS)
		return (-1);
	place = 0;
	while (place < 6)
	{
		value *= 10;
		if (place < fraction.size)
			value += fraction.data[place] - '0';
		place++;
	}
	return (value);
}

/* In microseconds. Only the time to shrink may be 0. */
static int64_t	seconds_or(t_grader *grader, t_option option, int64_t otherwise)
{
	const t_slice	text = grader->options.text[option];

	if (!grader->options.given[option])
		return (otherwise * MICROSECONDS);
	if (parse_seconds(text) < (option != OPT_SHRINK_TIME))
		ft_refuse(grader->io,
			"--%s takes seconds, such as 0.5 or 10, up to %d, not %q",
			option_name(option), MOST_SECONDS, text);
	return (parse_seconds(text));
}

static void	read_limits(t_grader *grader)
{
	const t_options	*options = &grader->options;
	t_limits		*limits;

	limits = &grader->solver.limits;
	limits->microseconds = seconds_or(grader, OPT_TIME_LIMIT, 15);
	limits->memory_bytes = option_or(options, OPT_MEMORY_LIMIT, 2000)
		* MEGABYTE;
	limits->output_bytes = option_or(options, OPT_OUTPUT_LIMIT, 64) * MEGABYTE;
	grader->shrink_time = seconds_or(grader, OPT_SHRINK_TIME, 10);
	if (options->given[OPT_SHRINK])
		grader->shrink_time = seconds_or(grader, OPT_SHRINK_TIME, 50);
}

/* False, with the refusal, for a command line that makes no sense. */
bool	settings_read(t_grader *grader, char **words)
{
	t_options	*options;
	char		**rest;

	options = &grader->options;
	rest = options_parse(options, grader->io, &g_usage, words + 1);
	grader->words = words;
	grader->option_words = (size_t)(rest - words);
	if (!school_read(grader))
		return (false);
	grader->keep = ".grade";
	if (options->text[OPT_KEEP].size > 0)
		grader->keep = options->text[OPT_KEEP].data;
	grader->has_colour = g_posix.isatty(1) && !options->given[OPT_JSON]
		&& !g_posix.getenv("NO_COLOR");
	read_limits(grader);
	options_clash(grader->io, options, OPT_SHRINK, OPT_MEASURE);
	options_clash(grader->io, options, OPT_SHRINK, OPT_MAPS);
	options_clash(grader->io, options, OPT_SHEET, OPT_SHRINK);
	options_clash(grader->io, options, OPT_SHEET, OPT_MEASURE);
	options_clash(grader->io, options, OPT_SHEET, OPT_STRICT);
	if (!options->given[OPT_HELP] && !options->given[OPT_VERSION])
		grader->solver.words = solver_words(grader, rest);
	return (grader->io->error.size == 0);
}
