/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   moves_write.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "moves.h"

t_move_writer	moves_writer(t_writer *out, const t_colony *colony,
		char ant_letter)
{
	t_move_writer	writer;

	writer.out = out;
	writer.colony = colony;
	writer.ant_letter = ant_letter;
	writer.in_turn = false;
	return (writer);
}

void	moves_put(t_move_writer *writer, int64_t ant, int32_t room)
{
	const t_slice	name = colony_name(writer->colony, room);
	char			*text;
	size_t			size;

	text = ft_reserve(writer->out, FT_NUMBER_SIZE + 3 + name.size);
	text[0] = ' ';
	size = writer->in_turn;
	text[size++] = writer->ant_letter;
	size += ft_format_number(text + size, ant);
	text[size++] = '-';
	ft_copy(text + size, name.data, name.size);
	writer->out->size += size + name.size;
	writer->in_turn = true;
}

void	moves_end_turn(t_move_writer *writer)
{
	if (!writer->in_turn)
		ft_print(writer->out, "#wait");
	ft_put_char(writer->out, '\n');
	writer->in_turn = false;
}

void	moves_put_proof(t_move_writer *writer, const int64_t *tolls)
{
	int32_t	room;

	ft_print(writer->out, "#proof\n");
	room = 0;
	while (room < writer->colony->names.count)
	{
		if (tolls[room] > 0)
			ft_print(writer->out, "#toll %v %l\n",
				colony_name(writer->colony, room), tolls[room]);
		room++;
	}
}
