/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   moves_write.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "syntax.h"

t_move_writer	moves_writer(t_writer *out, const t_colony *colony,
	char ant_letter)
{
	t_move_writer	writer;

	writer.out = out;
	writer.colony = colony;
	writer.ant_letter = ant_letter;
	return (writer);
}

/* Each ant's move, with a space after it. A takeoff names the link. */
static void	put_move(const t_move_writer *writer, t_move move)
{
	const t_slice	name = colony_name(writer->colony, move.room);
	char			*text;
	size_t			size;
	int64_t			ant;

	ant = move.ant;
	while (ant - move.ant < move.count)
	{
		text = ft_reserve(writer->out, FT_NUMBER_SIZE + 2);
		text[0] = writer->ant_letter;
		size = 1 + ft_format_number(text + 1, ant++);
		text[size] = '-';
		writer->out->size += size + 1;
		if (move.takeoff != NO_ROOM)
			ft_print(writer->out, "%v-", colony_name(writer->colony,
					move.takeoff));
		text = ft_reserve(writer->out, name.size + 1);
		ft_copy(text, name.data, name.size);
		text[name.size] = ' ';
		writer->out->size += name.size + 1;
	}
}

/* The last move's space is still in the buffer, and becomes the line end. */
void	moves_put_turn(const t_move_writer *writer, t_turn turn)
{
	size_t	at;

	at = 0;
	while (at < turn.count)
		put_move(writer, turn.moves[at++]);
	if (turn.count > 0)
		writer->out->data[writer->out->size - 1] = '\n';
	else
		ft_print(writer->out, "%s\n", WAIT_LINE);
}

void	moves_put_proof(const t_move_writer *writer, const t_tolls *tolls)
{
	const t_colony	*colony = writer->colony;
	const int64_t	*cells = (const int64_t *)tolls->cells.data;
	size_t			at;
	int32_t			resource;

	ft_print(writer->out, "%s\n", PROOF_LINE);
	resource = -1;
	while (tolls->amounts && ++resource < colony_resources(colony))
	{
		if (tolls->amounts[resource] == 0)
			continue ;
		ft_print(writer->out, "%s ", TOLL_WORD);
		resource_put(writer->out, colony, resource);
		ft_print(writer->out, " %l\n", tolls->amounts[resource]);
	}
	at = 0;
	while (at < tolls->cells.size / sizeof(*cells))
	{
		ft_print(writer->out, "%s %v @%l\n", TOLL_WORD, colony_name(colony,
				(int32_t)(cells[at] % colony->rooms)),
			cells[at] / colony->rooms);
		at++;
	}
}

/* A line for each route: its length, the ants that it sends, and its rooms. */
void	moves_list_routes(const t_move_writer *writer, const t_routes *routes)
{
	const t_colony	*colony = writer->colony;
	const t_route	*route;
	size_t			at;

	route = routes->at;
	while (route < routes->at + routes->count)
	{
		ft_print(writer->out, "length=%d ants=%l rooms=%v", route->length,
			route->ants, colony_name(colony, colony->start));
		at = route->first;
		while (at < route->first + route->size)
			ft_print(writer->out, " %v", colony_name(colony,
					routes->rooms.at[at++]));
		ft_put_char(writer->out, '\n');
		route++;
	}
}
