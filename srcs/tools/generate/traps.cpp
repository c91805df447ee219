/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   traps.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/*
** A unit is a decoy and a zigzag, side by side between the start and the end.
** An optimal plan has three routes in each, so a strategy that delivers three
** ants fewer in every unit loses a turn. With LEAST_ANTS to MOST_ANTS a unit
** the optimum is from 23 to 51 turns: time enough for the second route past the
** decoy to carry three ants, and too little for a detour to carry any.
*/

#define LEAST_ANTS 60
#define MOST_ANTS 120
#define UNIT_ROOMS 155
#define MOST_UNITS 104000
#define UNIT_WIDTH 120

/* In the drawing, each chain has a row of its own. */
#define ROW 3L
#define UNIT_ROWS 8

static const t_range	g_detour_rooms = {52, 55};

/*
**     .-------------- decoy -------------.
**   .-x----------- in ----------.        |
**  S---p1----p2---- ... ---------pm------E
**       '---------- out -----------------'
**
** The best two routes are `in` and `out`, and the short route blocks both. To
** undo it a search must walk back from pm to p1, which costs less than the
** decoy and takes more steps, so a search without costs takes the decoy.
*/
static void	add_decoy(t_builder *builder, int64_t y)
{
	const t_colony	*colony = builder->colony;
	const int64_t	m = random_between(builder->random, 6, 8);
	t_lane			shortest;
	t_lane			in;
	t_lane			out;

	shortest = builder_chain(builder,
			chain_of(colony->start, colony->end, m, y + 2 * ROW));
	in = builder_chain(builder, chain_of(colony->start,
				shortest.first + shortest.rooms - 1,
				random_between(builder->random, m, m + 5), y + ROW));
	out = builder_chain(builder, chain_of(shortest.first, colony->end,
				random_between(builder->random, m, m + 5), y + 3 * ROW));
	builder_chain(builder, chain_of(in.first, colony->end,
			in.rooms + out.rooms + random_between(builder->random, -1, 1), y));
}

/*
**   .--- detour ---.
**  S-------a--------b-------E     Two routes fit only without the short one.
**           '--- detour ---'
*/
void	add_zigzag(t_builder *builder, int64_t y, int64_t row, t_range detour)
{
	const t_colony	*colony = builder->colony;
	t_lane			shortest;

	shortest = builder_chain(builder,
			chain_of(colony->start, colony->end, 2, y + row));
	builder_chain(builder, chain_of(colony->start, shortest.first + 1,
			random_between(builder->random, detour.least, detour.most), y));
	builder_chain(builder, chain_of(shortest.first, colony->end,
			random_between(builder->random, detour.least, detour.most),
			y + 2 * row));
}

/* The rooms decide, else the ants; 0 where neither is given. */
static int64_t	units_asked(const t_recipe *recipe)
{
	if (recipe->rooms > 0)
		return (ft_max(1, (recipe->rooms + UNIT_ROOMS / 2) / UNIT_ROOMS));
	return (ft_min(MOST_UNITS, (recipe->ants + MOST_ANTS - 1) / MOST_ANTS));
}

bool	traps_accept(const t_recipe *recipe, t_io *io)
{
	const int64_t	units = units_asked(recipe);

	if (recipe->ants == 0 || (recipe->ants >= units * LEAST_ANTS
			&& recipe->ants <= units * MOST_ANTS))
		return (true);
	if (recipe->rooms == 0)
		return (ft_refuse(io, "--trap needs --ants from %d to %d", LEAST_ANTS,
				MOST_UNITS * MOST_ANTS));
	return (ft_refuse(io, "--trap with --rooms %l needs --ants from %l to %l",
			recipe->rooms, units * LEAST_ANTS, units * MOST_ANTS));
}

/* Left to itself, even the largest has fewer ants than the default MAX_ANTS. */
void	add_traps(t_builder *builder, const t_recipe *recipe)
{
	t_range	ants;
	int64_t	units;
	int64_t	y;

	units = units_asked(recipe);
	if (units == 0)
		units = random_between(builder->random, 2, 5);
	ants.least = units * LEAST_ANTS;
	ants.most = units * (LEAST_ANTS + MOST_ANTS) / 2;
	builder->colony->ants = random_unless_given(builder->random, recipe->ants,
			ants);
	builder_ends(builder, UNIT_WIDTH, (units * UNIT_ROWS - 2) * ROW);
	y = 0;
	while (y < units * UNIT_ROWS * ROW)
	{
		add_decoy(builder, y);
		add_zigzag(builder, y + 4 * ROW, ROW, g_detour_rooms);
		y += UNIT_ROWS * ROW;
	}
}
