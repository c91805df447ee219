/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   turns.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "fast_printer.h"

t_printer	printer_to(t_writer *out, const t_colony *colony, char ant_letter)
{
	t_printer	printer;

	printer.out = out;
	printer.colony = colony;
	printer.ant_letter = ant_letter;
	return (printer);
}

/*
** Each ant's move, with a space after it. A long one begins by naming its
** tunnel.
*/
static void	put_move(const t_printer *printer, t_move move)
{
	const t_slice	name = colony_name(printer->colony, move.to);
	char			*text;
	size_t			size;
	int64_t			ant;

	ant = move.ant;
	while (ant - move.ant < move.count)
	{
		text = ft_reserve(printer->out, FT_NUMBER_SIZE + 2);
		text[0] = printer->ant_letter;
		size = 1 + ft_format_number(text + 1, ant++);
		text[size] = '-';
		printer->out->size += size + 1;
		if (move.turns_left > 0)
			ft_print(printer->out, "%v-", colony_name(printer->colony,
					move.from));
		text = ft_reserve(printer->out, name.size + 1);
		ft_copy(text, name.data, name.size);
		text[name.size] = ' ';
		printer->out->size += name.size + 1;
	}
}

/* The last move's space is still in the buffer, and becomes the line end. */
void	print_turn(const t_printer *printer, t_turn turn)
{
	size_t	at;

	at = 0;
	while (at < turn.count)
		put_move(printer, turn.moves[at++]);
	if (turn.count > 0)
		printer->out->data[printer->out->size - 1] = '\n';
	else
		ft_print(printer->out, "%s\n", WAIT_LINE);
}

/* Plain routes that are one ant wide have a faster way to the same bytes. */
void	print_plan(const t_printer *printer, const t_plan *plan)
{
	t_playback	*playback;
	t_turn		turn;

	if (plan->routes && !colony_has_tags(plan->colony)
		&& plan->routes->at[0].width == 1)
	{
		print_routes_fast(printer, plan);
		return ;
	}
	playback = plan_play(plan);
	while (plan_next_turn(playback, &turn))
		print_turn(printer, turn);
}
