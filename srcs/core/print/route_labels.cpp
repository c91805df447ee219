/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   route_labels.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "route_printer.h"

#define LOOK_AHEAD 16

static void	label_stops(t_route_printer *printer)
{
	const t_ints	*rooms = &printer->routes->rooms;
	t_stop			*stop;
	t_slice			name;
	size_t			at;

	at = 0;
	while (at < rooms->count)
	{
		if (at + LOOK_AHEAD < rooms->count)
			names_prefetch(printer->colony->names, rooms->at[at + LOOK_AHEAD]);
		name = colony_name(printer->colony, rooms->at[at]);
		stop = printer->stops + at;
		stop->size = 0;
		stop->leads_on = rooms->at[at++] != printer->colony->end;
		if (name.size < STOP_TEXT)
		{
			ft_copy(stop->text, name.data, name.size);
			stop->text[name.size] = ' ';
			stop->size = name.size + 1;
		}
		printer->longest_move = ft_max(printer->longest_move,
				LABEL_SIZE + name.size + 1);
	}
}

/* A stop holds one ant, so the ants on their way never outnumber the stops. */
void	printer_open(t_route_printer *printer, t_pool *pool,
	const t_move_writer *writer, const t_routes *routes)
{
	const size_t	stops = routes->rooms.count;

	ft_zero(printer, sizeof(*printer));
	printer->colony = writer->colony;
	printer->routes = routes;
	printer->stops = (t_stop *)ft_alloc(pool, stops, sizeof(t_stop));
	label_stops(printer);
	printer->ants = (t_printed_ant *)ft_alloc(pool,
			ft_min(stops, writer->colony->ants), sizeof(t_printed_ant));
	printer->tens.label[0] = writer->ant_letter;
	printer->tens.label[1] = '0';
	printer->tens.label[2] = '-';
	printer->tens.position = 3;
	printer->units = 1;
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
void	printer_add_ant(t_route_printer *printer, const t_route *route)
{
	const uint32_t	size = printer->tens.position;
	t_printed_ant	*ant;

	ant = printer->ants + printer->count++;
	*ant = printer->tens;
	ant->label[size - 2] = (char)('0' + printer->units++);
	ant->position = (uint32_t)route->first * ONE_STOP + size;
	if (printer->units == 10)
	{
		printer->units = 0;
		add_ten(&printer->tens);
	}
}
