/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sample.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* What is next in the input, to tell its format by. It is not consumed. */
t_slice	maze_sample(t_io *io)
{
	return (ft_take(ft_peek(&io->in, MAZE_SAMPLE_SIZE), MAZE_SAMPLE_SIZE));
}

void	skip_sample_to(t_io *io, t_slice rest)
{
	t_slice	head;

	head = maze_sample(io);
	head.size -= rest.size;
	ft_skip(&io->in, head.size, 0);
	while (head.size > 0)
	{
		ft_next_line(&head);
		ft_skip(&io->in, 0, 1);
	}
}

/* The rows as far as a note below them. Fewer than three are no maze yet. */
t_slice	before_note(const t_alphabet *alphabet, t_slice rows)
{
	t_slice	rest;
	size_t	size;
	int		count;

	rest = rows;
	count = 0;
	while (rest.size > 0)
	{
		size = rows.size - rest.size;
		if (is_note(alphabet, ft_next_line(&rest)) && count >= 3)
			return (ft_take(rows, size));
		count++;
	}
	return (rows);
}
