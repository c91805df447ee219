/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sizes.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

#define USUAL_MAZE_SIDE 20

int64_t	random_between(t_random *random, int64_t least, int64_t most)
{
	return (least + (int64_t)ft_random_below(random, most - least + 1));
}

bool	random_chance(t_random *random, int64_t hundredths)
{
	return (random_between(random, 0, 99) < hundredths);
}

int64_t	random_unless_given(t_random *random, int64_t given, t_range range)
{
	if (given > 0)
		return (given);
	return (random_between(random, range.least, range.most));
}

/* The side of the square that is nearest to that area; at least 1. */
int64_t	square_side(int64_t area)
{
	int64_t	side;

	side = 1;
	while (side * (side + 1) < area)
		side++;
	return (side);
}

int64_t	generate_maze_side(const t_recipe *recipe)
{
	if (recipe->rooms == 0)
		return (USUAL_MAZE_SIDE);
	return (ft_max(2, square_side(recipe->rooms)));
}
