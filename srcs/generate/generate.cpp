/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   generate.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "site.h"

bool	generate_accepts(const t_recipe *recipe, t_io *io)
{
	if (recipe->kind == KIND_CHANGING
		&& recipe->rooms > GENERATE_CHANGING_ROOMS)
		return (ft_refuse(io, "--changing takes --rooms up to %d",
				GENERATE_CHANGING_ROOMS));
	return (recipe->kind != KIND_TRAP || traps_accept(recipe, io));
}

/* Listed as dug, the tunnels would hand a solver the routes. */
static void	shuffle_tunnels(t_ints *tunnels, t_random *random)
{
	int32_t	*last;
	int32_t	*other;
	int32_t	held[2];
	int64_t	left;
	int64_t	side;

	left = (int64_t)tunnels->count / 2;
	while (left-- > 0)
	{
		last = tunnels->at + 2 * left;
		other = tunnels->at + 2 * draw_between(random, 0, left);
		side = draw_between(random, 0, 1);
		held[0] = other[side];
		held[1] = other[1 - side];
		other[0] = last[0];
		other[1] = last[1];
		last[0] = held[0];
		last[1] = held[1];
	}
}

void	generate_colony(t_colony *colony, t_pool *pool, t_recipe *recipe)
{
	t_site	site;

	colony_open(colony, pool);
	site.colony = colony;
	site.pool = pool;
	site.random = &recipe->random;
	site.first_name = draw_between(site.random, 0, SHORT_NAMES - 1);
	if (recipe->kind < KIND_TRAP)
		dig_lanes(&site, recipe);
	else if (recipe->kind == KIND_TRAP)
		dig_traps(&site, recipe);
	else
		dig_grid(&site, recipe);
	if (recipe->kind <= KIND_TRAP)
		shuffle_tunnels(&colony->tunnels, site.random);
}
