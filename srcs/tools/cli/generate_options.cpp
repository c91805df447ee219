/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   generate_options.cpp                               :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

#define DEFAULT_CASES 5
#define DEFAULT_PATTERNS 10

/* A seed that nobody chose is kept short enough to type. */
#define DRAWN_SEEDS 1000000000

/* Fly-in has three kinds of its own: alone, with --big and with --trap. */
static bool	choose_kind(t_kind *kind, t_io *io, const t_options *options)
{
	int	first;
	int	other;

	first = OPT_FLOW_ONE;
	while (first <= OPT_FLYIN && !options->given[first])
		first++;
	*kind = (t_kind)(first - OPT_FLOW_ONE);
	if (first > OPT_FLYIN)
		return (ft_refuse(io, "generate needs a kind, such as --big "
				"(lem-in generate --help lists them)"));
	if (options->given[OPT_FLYIN] && first == OPT_BIG)
		*kind = KIND_FLYIN_BIG;
	if (options->given[OPT_FLYIN] && first == OPT_TRAP)
		*kind = KIND_FLYIN_TRAP;
	other = first + 1;
	while (other < OPT_FLYIN)
	{
		if (options_clash(io, options, (t_option)first, (t_option)other++))
			return (false);
	}
	return (*kind >= KIND_FLYIN || !options_clash(io, options, (t_option)first,
			OPT_FLYIN));
}

/* With --level, the kind is that level's. */
static bool	choose_level(t_kind *kind, t_io *io, const t_options *options)
{
	static const char	*levels[] = {"easy", "medium", "hard", "challenger",
		NULL};
	int					level;

	if (!options->given[OPT_LEVEL])
		return (true);
	if (*kind != KIND_FLYIN)
		return (ft_refuse(io, "--level goes with --flyin and no other kind"));
	level = 0;
	while (levels[level] && !ft_is(options->text[OPT_LEVEL], levels[level]))
		level++;
	*kind = (t_kind)(KIND_FLYIN_EASY + level);
	return (levels[level] || ft_refuse(io, "--level takes easy, medium, hard "
			"or challenger, not %q", options->text[OPT_LEVEL]));
}

/* False, with the refusal, where an option would have no effect on the kind. */
static bool	suits_kind(t_io *io, const t_options *options, t_kind kind)
{
	const t_option	chosen = (t_option)(OPT_FLOW_ONE + ft_min(kind,
				KIND_FLYIN));

	if (kind != KIND_MAZE && options_clash(io, options, chosen, OPT_LOOPS))
		return (false);
	if (kind != KIND_CHMAZE && options_clash(io, options, chosen, OPT_CASES))
		return (false);
	if (kind != KIND_CHMAZE && kind != KIND_CHANGING
		&& options_clash(io, options, chosen, OPT_PATTERNS))
		return (false);
	if (kind != KIND_MAZE && options_clash(io, options, chosen, OPT_FORMAT))
		return (false);
	if (options->given[OPT_FORMAT] && !ft_is(options->text[OPT_FORMAT], "hex")
		&& !ft_is(options->text[OPT_FORMAT], "blocks"))
		return (ft_refuse(io, "generate writes --format blocks or hex, not %q",
				options->text[OPT_FORMAT]));
	if (options_clash(io, options, OPT_A_MAZE_ING, OPT_ROOMS))
		return (false);
	return (kind < KIND_MAZE || kind >= KIND_FLYIN
		|| !options_clash(io, options, chosen, OPT_ANTS));
}

bool	read_recipe(t_recipe *recipe, t_io *io, const t_options *options)
{
	recipe->rooms = option_or(options, OPT_ROOMS, 0);
	recipe->ants = option_or(options, OPT_ANTS, 0);
	recipe->cases = option_or(options, OPT_CASES, DEFAULT_CASES);
	recipe->patterns = option_or(options, OPT_PATTERNS, DEFAULT_PATTERNS);
	recipe->loops = options->given[OPT_LOOPS];
	recipe->random.state = option_or(options, OPT_SEED,
			(int64_t)(ft_entropy() % DRAWN_SEEDS));
	return (choose_kind(&recipe->kind, io, options)
		&& choose_level(&recipe->kind, io, options)
		&& suits_kind(io, options, recipe->kind)
		&& generate_accepts(recipe, io));
}

void	report_seed(const t_options *options, const t_recipe *recipe)
{
	if (!options->given[OPT_SEED])
		ft_report("generated with --seed %l", (int64_t)recipe->random.state);
}
