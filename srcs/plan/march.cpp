/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   march.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "traffic.h"

static const t_lanes	g_one_stop = {0, 0, 0, STOP_STEP};

static size_t	put_long_name(const t_march *march, char *text, uint32_t stop)
{
	const t_slice	name = colony_name(march->plan->colony,
			march->plan->stops.at[stop]);

	ft_copy(text, name.data, name.size);
	text[name.size] = ' ';
	return (name.size + 1);
}

/*
** Writes a move for each ant from `ant` to `end`, as two blind 16-byte copies,
** and closes the ranks over those that arrive. Returns the end of the text.
*/
static char	*advance(t_march *march, char *text, const t_marcher *ant,
		const t_marcher *end)
{
	const t_stop	*stops = march->stops;
	t_marcher		*kept;
	t_lanes			lanes;
	uint32_t		place;
	size_t			size;

	kept = march->ants + march->kept;
	while (ant < end)
	{
		place = ant->place;
		size = stops[place / STOP_STEP].size;
		__builtin_memcpy(&lanes, ant++, sizeof(lanes));
		__builtin_memcpy(text, &lanes, sizeof(lanes));
		text += place % STOP_STEP;
		__builtin_memcpy(text, stops + place / STOP_STEP, sizeof(t_stop));
		if (__builtin_expect(size == 0, 0))
			size = put_long_name(march, text, place / STOP_STEP);
		text += size;
		lanes += g_one_stop;
		__builtin_memcpy(kept, &lanes, sizeof(lanes));
		kept += stops[place / STOP_STEP].leads_on;
	}
	march->kept = kept - march->ants;
	return (text);
}

/* In batches that are sure to fit the buffer, so a move checks nothing. */
static void	print_turn(t_march *march, t_writer *out)
{
	const size_t	batch = 1 + FT_BUFFER_SIZE / 4 / march->longest_move;
	size_t			done;
	size_t			count;
	char			*text;

	march->kept = 0;
	done = 0;
	while (done < march->count)
	{
		count = ft_min(batch, march->count - done);
		text = ft_reserve(out, count * march->longest_move);
		text = advance(march, text, march->ants + done,
				march->ants + done + count);
		out->size = text - out->data;
		done += count;
	}
	out->data[out->size - 1] = '\n';
	march->count = march->kept;
}

/* Each route sends an ant a turn until it has sent its share. */
void	march_print(const t_plan *plan, t_pool *pool, t_move_writer *writer)
{
	t_march	march;
	int64_t	turn;
	int32_t	route;

	march_open(&march, pool, plan, writer->ant_letter);
	turn = 0;
	while (turn < plan->turns)
	{
		route = 0;
		while (route < plan->flow.path_count && plan->routes[route].ants > turn)
			march_enlist(&march, plan->routes + route++);
		print_turn(&march, writer->out);
		turn++;
	}
}
