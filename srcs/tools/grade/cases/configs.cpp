/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   configs.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../grade.h"

#define LEAST_SIDE 15
#define SIDES 16

t_slice	config_with(t_pool *pool, t_slice config, const char *setting)
{
	const char	*key = text_of(pool, "%v", config_key(ft_string(setting)));
	t_reader	reader;
	t_writer	out;
	t_slice		line;

	ft_reader_open_text(&reader, pool, config);
	ft_writer_open(&out, pool, FT_KEEP);
	while (ft_read_line(&reader, &line) == FT_LINE_OK)
	{
		if (ft_is_any_case(config_key(line), key))
			line = ft_string(setting);
		ft_print(&out, "%v\n", line);
	}
	return (ft_written(&out));
}

/* Where the configuration has no line of that key, the setting is added. */
static t_slice	config_plus(t_pool *pool, t_slice config, const char *setting)
{
	const char	*line = text_of(pool, "%s\n", setting);

	config = config_with(pool, config, setting);
	if (ft_starts(config, line) || ft_contains(config, text_of(pool, "\n%s",
				line)))
		return (config);
	return (ft_string(text_of(pool, "%v%s", config, line)));
}

/*
** With the seed unless that is -1, and with each --config of the command line.
*/
t_slice	config_for_program(const t_grader *grader, t_slice config, int64_t seed)
{
	t_slice	key;
	char	**word;

	key = ft_string("SEED");
	if (grader->options.given[OPT_SEED_KEY])
		key = grader->options.text[OPT_SEED_KEY];
	if (seed >= 0)
		config = config_plus(grader->pool, config, text_of(grader->pool,
					"%v=%l", key, seed));
	word = grader->words + 1;
	while (word < grader->words + grader->option_words)
	{
		if (ft_starts(ft_string(*word), "--config="))
			config = config_plus(grader->pool, config,
					*word + sizeof("--config"));
		else if (ft_is(ft_string(*word), "--config"))
			config = config_plus(grader->pool, config, *++word);
		word++;
	}
	return (config);
}

/* The ends lie on the border, where no program has its 42. */
t_slice	config_at_random(t_pool *pool, const t_case_row *row, int64_t seed)
{
	static const char	*modes[] = {"False", "True"};
	const bool			is_perfect = ft_is(ft_string(row->name), PERFECT_CASES);
	t_random			random;
	int64_t				size[2];
	int64_t				entry_row;

	random.state = (uint64_t)seed * 2 + is_perfect;
	size[0] = LEAST_SIDE + (int64_t)ft_random_below(&random, SIDES);
	size[1] = LEAST_SIDE + (int64_t)ft_random_below(&random, SIDES);
	entry_row = (int64_t)ft_random_below(&random, size[1]);
	return (ft_string(text_of(pool, "WIDTH=%l\nHEIGHT=%l\nENTRY=0,%l\n"
				"EXIT=%l,%l\nOUTPUT_FILE=maze.txt\nPERFECT=%s\n", size[0],
				size[1],
				entry_row, 1 + (int64_t)ft_random_below(&random, size[0] - 1),
				size[1] - 1, modes[is_perfect])));
}
