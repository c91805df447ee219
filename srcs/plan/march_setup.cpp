/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   march_setup.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:24:54 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:24:54 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "traffic.h"

#define LOOK_AHEAD 16

static void	lay_out_stops(t_march *march, const t_plan *plan)
{
	const t_ints	*rooms = &plan->stops;
	t_stop			*stop;
	t_slice			name;
	size_t			at;

	at = 0;
	while (at < rooms->count)
	{
		if (at + LOOK_AHEAD < rooms->count)
			names_prefetch(&plan->colony->names, rooms->at[at + LOOK_AHEAD]);
		name = colony_name(plan->colony, rooms->at[at]);
		stop = march->stops + at;
		stop->size = 0;
		stop->leads_on = rooms->at[at++] != plan->colony->end;
		if (name.size < STOP_TEXT)
		{
			ft_copy(stop->text, name.data, name.size);
			stop->text[name.size] = ' ';
			stop->size = name.size + 1;
		}
		march->longest_move = ft_max(march->longest_move,
				LABEL_SIZE + name.size + 1);
	}
}

/* A stop holds one ant, so the ants on their way never outnumber the stops. */
void	march_open(t_march *march, t_pool *pool, const t_plan *plan,
		char letter)
{
	ft_zero(march, sizeof(*march));
	march->plan = plan;
	march->stops = (t_stop *)ft_alloc(pool, plan->stops.count, sizeof(t_stop));
	lay_out_stops(march, plan);
	march->ants = (t_marcher *)ft_alloc(pool,
			ft_min(plan->stops.count, plan->colony->ants), sizeof(t_marcher));
	march->recruit.label[0] = letter;
	march->recruit.label[1] = '0';
	march->recruit.label[2] = '-';
	march->recruit.place = 3;
	march->units = 1;
}

/* Adds ten to a label whose number ends in 0. */
static void	count_ten(t_marcher *recruit)
{
	uint32_t	digit;

	digit = recruit->place - 3;
	while (recruit->label[digit] == '9')
		recruit->label[digit--] = '0';
	if (digit > 0)
		recruit->label[digit]++;
	else
	{
		recruit->label[1] = '1';
		recruit->label[recruit->place - 1] = '0';
		recruit->label[recruit->place++] = '-';
	}
}

/* The next ant takes the route. */
void	march_enlist(t_march *march, const t_route *route)
{
	const uint32_t	size = march->recruit.place;
	t_marcher		*ant;

	ant = march->ants + march->count++;
	*ant = march->recruit;
	ant->label[size - 2] = (char)('0' + march->units++);
	ant->place = (uint32_t)route->first * STOP_STEP + size;
	if (march->units == 10)
	{
		march->units = 0;
		count_ten(&march->recruit);
	}
}
