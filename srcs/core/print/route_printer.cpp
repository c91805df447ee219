/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   route_printer.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "route_printer.h"

static const t_ant_vector	g_one_stop = {0, 0, 0, ONE_STOP};

static size_t	put_long_name(const t_route_printer *printer, char *text,
	uint32_t stop)
{
	const t_slice	name = colony_name(printer->colony,
			printer->routes->rooms.at[stop]);

	ft_copy(text, name.data, name.size);
	text[name.size] = ' ';
	return (name.size + 1);
}

/*
** Writes a move for each ant from `ant` to `end`, and keeps those that do not
** arrive. Returns the end of the text.
*/
static char	*advance(t_route_printer *printer, char *text,
	const t_printed_ant *ant, const t_printed_ant *end)
{
	const t_stop	*stops = printer->stops;
	t_printed_ant	*kept;
	t_ant_vector	vector;
	uint32_t		position;
	size_t			size;

	kept = printer->ants + printer->kept;
	while (ant < end)
	{
		position = ant->position;
		size = stops[position / ONE_STOP].size;
		__builtin_memcpy(&vector, ant++, sizeof(vector));
		__builtin_memcpy(text, &vector, sizeof(vector));
		text += position % ONE_STOP;
		__builtin_memcpy(text, stops + position / ONE_STOP, sizeof(t_stop));
		if (__builtin_expect(size == 0, 0))
			size = put_long_name(printer, text, position / ONE_STOP);
		text += size;
		vector += g_one_stop;
		__builtin_memcpy(kept, &vector, sizeof(vector));
		kept += stops[position / ONE_STOP].leads_on;
	}
	printer->kept = kept - printer->ants;
	return (text);
}

/* In batches that are sure to fit the buffer, so a move checks nothing. */
static void	print_turn(t_route_printer *printer, t_writer *out)
{
	const size_t	batch = 1 + FT_BUFFER_SIZE / 4 / printer->longest_move;
	size_t			done;
	size_t			count;
	char			*text;

	printer->kept = 0;
	done = 0;
	while (done < printer->count)
	{
		count = ft_min(batch, printer->count - done);
		text = ft_reserve(out, count * printer->longest_move);
		text = advance(printer, text, printer->ants + done,
				printer->ants + done + count);
		out->size = text - out->data;
		done += count;
	}
	out->data[out->size - 1] = '\n';
	printer->count = printer->kept;
}

/* A shorter route sends no fewer ants, so those still sending come first. */
void	moves_put_routes(const t_move_writer *writer, t_pool *pool,
	const t_routes *routes, int64_t turns)
{
	t_route_printer	printer;
	const t_route	*route;
	int64_t			turn;

	printer_open(&printer, pool, writer, routes);
	turn = 0;
	while (turn < turns)
	{
		route = routes->at;
		while (route < routes->at + routes->count && route->ants > turn)
			printer_add_ant(&printer, route++);
		print_turn(&printer, writer->out);
		turn++;
	}
}
