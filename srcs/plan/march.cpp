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

/*
** Writes a move for each ant from `ant` to `end`, as two blind 16-byte copies,
** and closes the ranks over those that arrive. Returns the end of the text.
*/
static char	*advance(t_march *march, char *text, const t_marcher *ant,
		const t_marcher *end)
{
	const uint32_t	*offsets = march->offsets;
	const char		*names = march->names.data;
	t_marcher		*kept;
	t_marcher		moved;
	size_t			size;

	kept = march->ants + march->kept;
	while (ant < end)
	{
		moved = *ant;
		size = offsets[moved.stop + 1] - offsets[moved.stop];
		__builtin_memcpy(text, moved.label, LABEL_SIZE);
		text += ant++->label[LABEL_SIZE - 1];
		__builtin_memcpy(text, names + offsets[moved.stop], 16);
		if (size > 16)
			ft_copy(text, names + offsets[moved.stop], size);
		text += size;
		moved.stop++;
		*kept = moved;
		kept += moved.stop != moved.end_stop;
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
