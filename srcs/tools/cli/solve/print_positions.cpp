/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   print_positions.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "data.h"

/* Ants with neighbouring numbers are often in one room. */
static void	print_line(t_writer *out, const t_colony *colony, int64_t turn,
	const int32_t *rooms)
{
	char		text[2 * FT_NUMBER_SIZE + 4];
	t_writer	place;
	int64_t		at;

	ft_print(out, "%l:", turn);
	at = 0;
	while (at < colony->ants)
	{
		if (at == 0 || rooms[at] != rooms[at - 1])
		{
			ft_message_open(&place, text, sizeof(text));
			ft_print(&place, "(%l,%l),", colony_place(colony, rooms[at]).x,
				colony_place(colony, rooms[at]).y);
		}
		ft_put(out, ft_written(&place));
		at++;
	}
	ft_put_char(out, '\n');
}

/* An ant in a tunnel stays where it entered. */
static void	move_ants(int32_t *rooms, t_turn turn)
{
	const t_move	*move;
	int32_t			done;

	while (turn.count-- > 0)
	{
		move = turn.moves + turn.count;
		done = 0;
		while (move->turns_left == 0 && done < move->count)
			rooms[move->ant - 1 + done++] = move->to;
	}
}

void	print_positions(t_writer *out, const t_plan *plan)
{
	const t_colony	*colony = plan->colony;
	t_playback		*playback;
	t_turn			turn;
	int32_t			*rooms;
	int64_t			at;

	rooms = (int32_t *)ft_alloc(plan->pool, colony->ants, sizeof(int32_t));
	at = colony->ants;
	while (at-- > 0)
		rooms[at] = colony_origin(colony, at + 1);
	print_line(out, colony, 0, rooms);
	playback = plan_play(plan);
	while (plan_next_turn(playback, &turn))
	{
		move_ants(rooms, turn);
		print_line(out, colony, playback->turn, rooms);
	}
}
