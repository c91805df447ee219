/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   march_setup.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "traffic.h"

#define LOOK_AHEAD 16

static void	lay_out_names(t_march *march, t_pool *pool, const t_plan *plan)
{
	const t_ints	*stops = &plan->stops;
	t_slice			name;
	char			*text;
	size_t			stop;

	march->offsets = (uint32_t *)ft_alloc(pool, stops->count + 1,
			sizeof(uint32_t));
	march->offsets[0] = 0;
	stop = 0;
	while (stop < stops->count)
	{
		if (stop + LOOK_AHEAD < stops->count)
			names_prefetch(&plan->colony->names, stops->at[stop + LOOK_AHEAD]);
		name = colony_name(plan->colony, stops->at[stop]);
		text = (char *)ft_bytes_extend(pool, &march->names, name.size + 1);
		ft_copy(text, name.data, name.size);
		text[name.size] = ' ';
		march->offsets[++stop] = march->names.size;
		march->longest_move = ft_max(march->longest_move,
				LABEL_SIZE + name.size);
	}
	ft_zero(ft_bytes_extend(pool, &march->names, FT_SLACK), FT_SLACK);
}

/* A stop holds one ant, so the ants on their way never outnumber the stops. */
void	march_open(t_march *march, t_pool *pool, const t_plan *plan,
		char letter)
{
	ft_zero(march, sizeof(*march));
	lay_out_names(march, pool, plan);
	march->ants = (t_marcher *)ft_alloc(pool,
			ft_min(plan->stops.count, plan->colony->ants), sizeof(t_marcher));
	march->recruit.label[0] = letter;
	march->recruit.label[1] = '0';
	march->recruit.label[2] = '-';
	march->recruit.label[LABEL_SIZE - 1] = 3;
}

/* The next ant takes the route. Its label is the last one's, counted up. */
void	march_enlist(t_march *march, const t_route *route)
{
	char	*label;
	int		digit;

	label = march->recruit.label;
	digit = label[LABEL_SIZE - 1] - 2;
	while (label[digit] == '9')
		label[digit--] = '0';
	if (digit > 0)
		label[digit]++;
	else
	{
		digit = (unsigned char)label[LABEL_SIZE - 1]++;
		label[1] = '1';
		label[digit - 1] = '0';
		label[digit] = '-';
	}
	march->ants[march->count] = march->recruit;
	march->ants[march->count].stop = route->first;
	march->ants[march->count++].end_stop = route->first + route->length;
}
