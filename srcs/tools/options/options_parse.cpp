/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   options_parse.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "tools/options.h"

static const t_option_row	*find_row(t_slice name)
{
	const t_option_row	*row;

	row = option_table();
	while (row < option_table() + OPT_COUNT)
	{
		if (ft_is(name, row->name) || (row->rule && ft_starts(name, "no-")
				&& ft_is(ft_drop(name, 3), row->name)))
			return (row);
		row++;
	}
	return (NULL);
}

static bool	set_value(t_options *options, t_io *io, const t_option_row *row,
	t_slice value)
{
	int64_t	*number;

	options->text[row->option] = value;
	number = options->number + row->option;
	if (row->most && (ft_parse_number(value, number) != FT_NUMBER_OK
			|| *number < row->least || *number > row->most))
		return (ft_refuse(io, "--%s takes a number from %l to %l, not %q",
				row->name, row->least, row->most, value));
	return (true);
}

/* Takes `--name`, `--name=value` or `--name value` off the words. */
static bool	parse_option(t_options *options, t_io *io, const t_usage *usage,
	char ***words)
{
	const t_slice		word = ft_string(*(*words)++);
	const t_slice		name = ft_drop(ft_take(word, ft_find(word, '=')), 2);
	const bool			has_value = name.size + 2 < word.size;
	const t_option_row	*row = find_row(name);

	if (!row || !ft_starts(word, "--"))
		return (ft_refuse(io, "unknown option %q (%s%s --help lists them)",
				word, usage->program, usage->name));
	if (!(row->scope & usage->scope))
		return (ft_refuse(io, "--%v is not an option of %s (%s%s --help lists "
				"them)", name, usage->name, usage->program, usage->name));
	options->given[row->option] = true;
	options->number[row->option] = !ft_starts(name, "no-");
	if (!row->value && has_value)
		return (ft_refuse(io, "--%v takes no value", name));
	if (!row->value)
		return (true);
	if (has_value)
		return (set_value(options, io, row, ft_drop(word, name.size + 3)));
	if (!**words)
		return (ft_refuse(io, "--%v needs a value: --%v %s", name, name,
				row->value));
	return (set_value(options, io, row, ft_string(*(*words)++)));
}

char	**options_parse(t_options *options, t_io *io, const t_usage *usage,
	char **words)
{
	while (*words && **words == '-' && !ft_is(ft_string(*words), "--"))
	{
		if (ft_is(ft_string(*words), "-h"))
		{
			options->given[OPT_HELP] = true;
			words++;
		}
		else
			parse_option(options, io, usage, &words);
	}
	return (words);
}
