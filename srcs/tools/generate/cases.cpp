/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cases.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/* The largest side that SPOJ asks for. */
#define DEFAULT_SIDE 20

/* Between these shares of walls, some cases have a way out and some do not. */
#define LEAST_WALLS 30
#define MOST_WALLS 60

/* The start is always open, so any number of ants can wait there. */
static void	write_pattern(t_writer *out, t_random *random, int64_t side,
		int64_t walls)
{
	int64_t	cell;

	cell = 0;
	while (cell < side * side)
	{
		ft_put_char(out,
			(char)('0' + (cell > 0 && random_chance(random, walls))));
		cell++;
		if (cell % side == 0)
			ft_put_char(out, '\n');
	}
	ft_put_char(out, '\n');
}

void	generate_cases(t_writer *out, t_recipe *recipe)
{
	int64_t	side;
	int64_t	written;
	int64_t	pattern;
	int64_t	walls;

	side = DEFAULT_SIDE;
	if (recipe->rooms > 0)
		side = square_side(recipe->rooms);
	written = 0;
	while (written++ < recipe->cases)
	{
		ft_print(out, "%l %l %l\n", side, side, recipe->patterns);
		walls = random_between(&recipe->random, LEAST_WALLS, MOST_WALLS);
		pattern = 0;
		while (pattern++ < recipe->patterns)
			write_pattern(out, &recipe->random, side, walls);
	}
	ft_print(out, "0 0 0\n");
}
