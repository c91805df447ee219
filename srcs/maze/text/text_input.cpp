/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   text_input.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 14:34:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 14:34:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../formats.h"

/* What is next in the input, to tell its format by. It is not consumed. */
t_slice	maze_sample(t_io *io)
{
	return (ft_take(ft_peek(&io->in, MAZE_SAMPLE_SIZE), MAZE_SAMPLE_SIZE));
}

/* The next line that is not empty. False at the end, or with a refusal. */
bool	maze_next_line(t_io *io, t_slice *line)
{
	const int64_t	began = io->in.taken;
	t_line			result;

	result = ft_read_line(&io->in, line);
	while (result == FT_LINE_OK && ft_trim(*line).size == 0
		&& io->in.taken - began < FT_LINE_LIMIT)
		result = ft_read_line(&io->in, line);
	if (result == FT_LINE_TOO_LONG)
		return (ft_refuse_at(io, io->in.line,
				"the line reaches the limit of 1 MiB"));
	if (result == FT_LINE_OK && ft_trim(*line).size == 0)
		return (ft_refuse_at(io, io->in.line,
				"white space reaches the limit of 1 MiB"));
	return (result == FT_LINE_OK);
}
