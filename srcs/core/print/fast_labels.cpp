/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   fast_labels.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "fast_printer.h"

#define LOOK_AHEAD 16

static void	label_stops(t_fast_printer *fast)
{
	const t_ints	*rooms = &fast->routes->rooms;
	t_stop			*stop;
	t_slice			name;
	size_t			at;

	at = 0;
	while (at < rooms->count)
	{
		if (at + LOOK_AHEAD < rooms->count)
			names_prefetch(fast->colony->names, rooms->at[at + LOOK_AHEAD]);
		name = colony_name(fast->colony, rooms->at[at]);
		stop = fast->stops + at;
		stop->size = 0;
		stop->leads_on = rooms->at[at++] != fast->colony->end;
		if (name.size < STOP_TEXT)
		{
			ft_copy(stop->text, name.data, name.size);
			stop->text[name.size] = ' ';
			stop->size = name.size + 1;
		}
		fast->longest_move = ft_max(fast->longest_move,
				LABEL_SIZE + name.size + 1);
	}
}

/* A stop holds one ant, so the ants on their way never outnumber the stops. */
void	fast_open(t_fast_printer *fast, t_pool *pool,
	const t_printer *printer, const t_routes *routes)
{
	const size_t	stops = routes->rooms.count;

	ft_zero(fast, sizeof(*fast));
	fast->colony = printer->colony;
	fast->routes = routes;
	fast->stops = (t_stop *)ft_alloc(pool, stops, sizeof(t_stop));
	label_stops(fast);
	fast->ants = (t_printed_ant *)ft_alloc(pool,
			ft_min(stops, printer->colony->ants), sizeof(t_printed_ant));
	fast->tens.label[0] = printer->ant_letter;
	fast->tens.label[1] = '0';
	fast->tens.label[2] = '-';
	fast->tens.position = 3;
	fast->units = 1;
}

/* Adds ten to a label whose number ends in 0. */
static void	add_ten(t_printed_ant *tens)
{
	uint32_t	digit;

	digit = tens->position - 3;
	while (tens->label[digit] == '9')
		tens->label[digit--] = '0';
	if (digit > 0)
		tens->label[digit]++;
	else
	{
		tens->label[1] = '1';
		tens->label[tens->position - 1] = '0';
		tens->label[tens->position++] = '-';
	}
}

/* The next ant takes the route. */
void	fast_add_ant(t_fast_printer *fast, const t_route *route)
{
	const uint32_t	size = fast->tens.position;
	t_printed_ant	*ant;

	ant = fast->ants + fast->count++;
	*ant = fast->tens;
	ant->label[size - 2] = (char)('0' + fast->units++);
	ant->position = (uint32_t)route->first * ONE_STOP + size;
	if (fast->units == 10)
	{
		fast->units = 0;
		add_ten(&fast->tens);
	}
}
