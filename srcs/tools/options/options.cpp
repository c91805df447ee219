/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   options.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "tools/options.h"

int64_t	option_or(const t_options *options, t_option option, int64_t otherwise)
{
	if (options->given[option])
		return (options->number[option]);
	return (otherwise);
}

/* True, with the refusal, where both were given. */
bool	options_clash(t_io *io, const t_options *options, t_option a,
		t_option b)
{
	if (!options->given[a] || !options->given[b])
		return (false);
	ft_refuse(io, "--%s and --%s do not go together", option_name(a),
		option_name(b));
	return (true);
}

/* Picks the dialect; the other options then override it, in any order. */
bool	options_settle(t_options *options, t_io *io, const char *usual_dialect)
{
	const t_option_row	*row;
	t_dialect			*dialect;

	dialect = &options->dialect;
	if (!options->given[OPT_DIALECT])
		options->text[OPT_DIALECT] = ft_string(usual_dialect);
	if (!dialect_named(dialect, options->text[OPT_DIALECT]))
		return (ft_refuse(io,
				"--dialect takes 42, 01edu, epitech, amazed or flyin, not %q",
				options->text[OPT_DIALECT]));
	dialect->max_ants = option_or(options, OPT_MAX_ANTS, dialect->max_ants);
	row = option_table();
	while (row < option_table() + OPT_COUNT)
	{
		if (row->rule && options->given[row->option])
			dialect_set(dialect, (t_rule)row->rule,
				options->number[row->option]);
		row++;
	}
	return (true);
}

/* What check, view and the grader all take from the options. */
t_judge_settings	judge_settings_of(const t_options *options)
{
	t_judge_settings	settings;

	ft_zero(&settings, sizeof(settings));
	settings.dialect = &options->dialect;
	settings.wants_optimal = options->given[OPT_OPTIMAL];
	settings.holds_links = options->given[OPT_HOLD_LINKS];
	settings.skips_text = options->given[OPT_SKIP_TEXT];
	return (settings);
}
