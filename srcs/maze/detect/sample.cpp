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

/* Fewer are no maze yet, so no note ends them. */
#define LEAST_ROWS 3

/* What is next in the input, to tell its format by. It is not consumed. */
t_slice	maze_sample(t_io *io)
{
	return (ft_take(ft_peek(&io->in, MAZE_SAMPLE_SIZE), MAZE_SAMPLE_SIZE));
}

/*
** A line with brackets or in quotes votes for a list, as do items between such
** lines. Prose and a size have no vote. `[][]` and `[X][ ]` are drawings.
*/
static int	vote_for_list(t_slice line, int *depth)
{
	const bool	has_commas = ft_contains(line, ",") || ft_contains(line, ";");
	int64_t		pair[2];
	bool		is_inside;
	size_t		at;

	is_inside = (*depth > 0 && (has_commas || (ft_count_digits(line) < 4
					&& is_made_of(line, " \t-.0123456789"))))
		|| (ft_span(line, "\"'") == 1 && !ft_starts(line, "\"\"")
			&& (*depth > 0 || ft_find(ft_drop(line, 1), *line.data) > 1));
	at = 0;
	while (at < line.size)
	{
		is_inside |= is_among(line.data[at], OPENERS CLOSERS);
		*depth += is_among(line.data[at], OPENERS);
		*depth -= is_among(line.data[at++], CLOSERS);
	}
	if (!is_inside && line_numbers(line, " \t", pair, 2) == 2)
		return (0);
	if (has_word(line))
		return (is_inside && (has_commas || ft_starts(line, "[")));
	if (!is_inside || (!ft_contains(line, "=")
			&& (ft_contains(line, "][") || ft_contains(line, "[]"))))
		return (-1);
	return (1);
}

/* As JSON, Python, C, Java or MATLAB write one. A tie is a list and a size. */
static bool	is_list(t_slice text)
{
	int	votes[3];
	int	depth;

	ft_zero(votes, sizeof(votes));
	depth = 0;
	while (ft_span(text, " \t\n") < text.size)
		votes[1 + vote_for_list(next_full_line(&text), &depth)]++;
	return (votes[2] >= ft_max(1, votes[0]));
}

/* Part of a longer text ends with a whole line, unless that leaves little. */
void	sample_open(t_sample *sample, t_slice text)
{
	t_slice	rest;
	int		count;

	sample->text = text;
	sample->is_whole = text.size < MAZE_SAMPLE_SIZE;
	while (!sample->is_whole && text.size > 0
		&& text.data[text.size - 1] != '\n')
		text.size--;
	if (text.size > MAZE_SAMPLE_SIZE / 4)
		sample->text = text;
	sample->is_list = is_list(sample->text);
	alphabet_find(&sample->alphabet,
		ft_take(sample->text, !sample->is_list * sample->text.size));
	find_named_ends(&sample->named_ends, sample->text);
	sample->rows = head_parse(&sample->head, sample, HEAD_LINES);
	rest = sample->rows;
	count = sample->head.lines;
	while (rest.size > 0 && (count++ < LEAST_ROWS || !is_note(&sample->alphabet,
				ft_take(rest, ft_find(rest, '\n')))))
		ft_next_line(&rest);
	sample->rows.size -= rest.size;
	find_row_numbers(&sample->row_numbers, sample->rows);
}

void	skip_sample_to(t_io *io, const t_sample *sample, t_slice rest)
{
	t_slice	head;

	head = ft_take(maze_sample(io), sample->text.size - rest.size);
	ft_skip(&io->in, head.size, 0);
	while (head.size > 0)
	{
		ft_next_line(&head);
		ft_skip(&io->in, 0, 1);
	}
}
