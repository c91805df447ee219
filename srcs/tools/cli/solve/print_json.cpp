/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   print_json.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "data.h"

/*
** `rest` is what follows each ant's number. It is empty before a turn's first
** move.
*/
static void	put_departure(t_writer *out, const t_playback *playback,
	const t_move *move, t_writer *rest)
{
	const t_colony	*colony = playback->plan->colony;
	const bool		is_first = rest->size == 0;
	int64_t			ant;

	if (move->was_under_way)
		return ;
	rest->size = 0;
	ft_print(rest, ",\"from\":%j,\"to\":%j,\"arrives\":%l}",
		colony_name(colony, move->from), colony_name(colony, move->to),
		playback->turn + move->turns_left);
	ant = move->ant;
	while (ant - move->ant < move->count)
	{
		if (!is_first || ant > move->ant)
			ft_put_char(out, ',');
		ft_put(out, ft_string("{\"ant\":"));
		ft_put_number(out, ant++);
		ft_put(out, ft_written(rest));
	}
}

void	print_json(t_writer *out, const t_plan *plan)
{
	t_playback	*playback;
	t_turn		turn;
	t_writer	rest;
	size_t		at;

	ft_writer_open(&rest, plan->pool, FT_KEEP);
	playback = plan_play(plan);
	while (plan_next_turn(playback, &turn))
	{
		ft_print(out, "{\"turn\":%l,\"moves\":[", playback->turn);
		rest.size = 0;
		at = 0;
		while (at < turn.count)
			put_departure(out, playback, turn.moves + at++, &rest);
		ft_print(out, "]}\n");
	}
}
