/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   fast_printer.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "fast_printer.h"

static const t_ant_vector	g_one_stop = {0, 0, 0, ONE_STOP};

static size_t	put_long_name(const t_fast_printer *fast, char *text,
	uint32_t stop)
{
	const t_slice	name = colony_name(fast->colony,
			fast->routes->rooms.at[stop]);

	ft_copy(text, name.data, name.size);
	text[name.size] = ' ';
	return (name.size + 1);
}

/*
** Writes a move for each ant from `ant` to `end`, and keeps those that do not
** arrive. Returns the end of the text.
*/
static char	*advance(t_fast_printer *fast, char *text,
	const t_printed_ant *ant, const t_printed_ant *end)
{
	const t_stop	*stops = fast->stops;
	t_printed_ant	*kept;
	t_ant_vector	vector;
	uint32_t		position;
	size_t			size;

	kept = fast->ants + fast->kept;
	while (ant < end)
	{
		position = ant->position;
		size = stops[position / ONE_STOP].size;
		__builtin_memcpy(&vector, ant++, sizeof(vector));
		__builtin_memcpy(text, &vector, sizeof(vector));
		text += position % ONE_STOP;
		__builtin_memcpy(text, stops + position / ONE_STOP, sizeof(t_stop));
		if (__builtin_expect(size == 0, 0))
			size = put_long_name(fast, text, position / ONE_STOP);
		text += size;
		vector += g_one_stop;
		__builtin_memcpy(kept, &vector, sizeof(vector));
		kept += stops[position / ONE_STOP].leads_on;
	}
	fast->kept = kept - fast->ants;
	return (text);
}

/* In batches that are sure to fit the buffer, so a move checks nothing. */
static void	put_turn(t_fast_printer *fast, t_writer *out)
{
	const size_t	batch = 1 + FT_BUFFER_SIZE / 4 / fast->longest_move;
	size_t			done;
	size_t			count;
	char			*text;

	fast->kept = 0;
	done = 0;
	while (done < fast->count)
	{
		count = ft_min(batch, fast->count - done);
		text = ft_reserve(out, count * fast->longest_move);
		text = advance(fast, text, fast->ants + done,
				fast->ants + done + count);
		out->size = text - out->data;
		done += count;
	}
	out->data[out->size - 1] = '\n';
	fast->count = fast->kept;
}

/* A shorter route sends no fewer ants, so those still sending come first. */
void	print_routes_fast(const t_printer *printer, const t_plan *plan)
{
	const t_routes	*routes = plan->routes;
	const t_route	*route;
	t_fast_printer	fast;
	int64_t			turn;

	fast_open(&fast, plan->pool, printer, routes);
	turn = 0;
	while (turn < plan->turns)
	{
		route = routes->at;
		while (route < routes->at + routes->count && route->ants > turn)
			fast_add_ant(&fast, route++);
		put_turn(&fast, printer->out);
		turn++;
	}
}
