/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   reports.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/print.h"

static void	print_spans(const t_printer *printer, const t_bytes *spans)
{
	const t_toll_span	*span = (const t_toll_span *)spans->data;
	size_t				left;

	left = spans->size / sizeof(*span);
	while (left-- > 0)
	{
		ft_print(printer->out, "%s ", TOLL_WORD);
		resource_put(printer->out, printer->colony, span->resource);
		if (span->first != ALL_TURNS)
			ft_print(printer->out, " @%d", span->first);
		if (span->last > span->first)
			ft_print(printer->out, "..%d", span->last);
		ft_put_char(printer->out, '\n');
		span++;
	}
}

void	print_proof(const t_printer *printer, const t_tolls *tolls)
{
	const t_colony	*colony = printer->colony;
	const int64_t	*tolled = (const int64_t *)tolls->room_turns.data;
	size_t			at;
	int32_t			resource;

	ft_print(printer->out, "%s\n", PROOF_LINE);
	resource = -1;
	while (tolls->amounts && ++resource < colony_resources(colony))
	{
		if (tolls->amounts[resource] == 0)
			continue ;
		ft_print(printer->out, "%s ", TOLL_WORD);
		resource_put(printer->out, colony, resource);
		ft_print(printer->out, " %l\n", tolls->amounts[resource]);
	}
	at = 0;
	while (at < tolls->room_turns.size / sizeof(*tolled))
	{
		ft_print(printer->out, "%s %v @%l\n", TOLL_WORD, colony_name(colony,
				(int32_t)(tolled[at] % colony->rooms)),
			tolled[at] / colony->rooms);
		at++;
	}
	print_spans(printer, &tolls->spans);
}

/* A line for each route: its length, the ants that it sends, and its rooms. */
void	print_route_list(const t_printer *printer, const t_routes *routes)
{
	const t_colony	*colony = printer->colony;
	const t_route	*route;
	size_t			at;

	route = routes->at;
	while (route < routes->at + routes->count)
	{
		ft_print(printer->out, "length=%d ants=%l rooms=%v", route->length,
			route->ants, colony_name(colony, colony->start));
		at = route->first;
		while (at < route->first + route->size)
			ft_print(printer->out, " %v", colony_name(colony,
					routes->rooms.at[at++]));
		ft_put_char(printer->out, '\n');
		route++;
	}
}
