/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   generate_hex.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../commands.h"

/* What --maze --format hex asks for: a square, from corner to corner. */
static void	configure_square(t_maze_config *config, const t_recipe *recipe)
{
	const int64_t	side = ft_max(generate_maze_side(recipe),
			2 + recipe->loops);

	config->width = side;
	config->height = side;
	config->ends[0] = place_at(0, 0);
	config->ends[1] = place_at(side - 1, side - 1);
	config->is_perfect = !recipe->loops;
	config->seed = -1;
}

/* generate, for A-Maze-ing's file. --seed comes before the configuration's. */
int	generate_hex(t_io *io, const t_options *options, t_recipe *recipe)
{
	t_maze_config	config;

	configure_square(&config, recipe);
	if (recipe->kind == KIND_A_MAZE_ING)
	{
		ft_reader_open(&io->in, &io->pool, 0);
		if (!config_read(&config, &io->pool, &io->in))
		{
			if (io->in.taken == 0)
				ft_refuse(io, "the input is empty; give the configuration as < "
					"config.txt (--help says more)");
			refuse_for(io, &config.error);
			return (STATUS_REFUSED);
		}
	}
	if (config.seed >= 0 && !options->given[OPT_SEED])
		recipe->random.state = config.seed;
	else
		report_seed(options, recipe);
	if (!generate_a_maze_ing(&io->out, &io->pool, &config, &recipe->random)
		&& recipe->kind == KIND_A_MAZE_ING)
		ft_report("NOTE: the maze is too small for its 42, which is left out");
	return (STATUS_DONE);
}
