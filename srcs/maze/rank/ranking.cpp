/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ranking.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

/* Of a maze that is longer than the sample, so many bytes or rows are tried. */
#define TRIAL_SIZE 4096
#define TRIAL_ROWS 12

/* Two numbers up to this may be a row of digits, and no size. */
#define HIGHEST_MARK 3

/* What follows the first row of a list that ends past TRIAL_SIZE. */
static t_slice	after_list_row(t_slice text)
{
	text = ft_drop(text, TRIAL_SIZE);
	while (text.size > 0 && ft_span(text, "]})") == 0)
		text = ft_drop(text, 1);
	return (ft_drop(text, 1));
}

/* It ends with a whole line, or with a whole row of a list. */
static void	take_sample(t_sample *sample, t_io *io)
{
	t_slice	text;
	t_slice	rest;
	int		rows;

	text = maze_sample(io);
	sample->text = text;
	sample->is_whole = text.size < MAZE_SAMPLE_SIZE;
	if (sample->is_whole)
		return ;
	rest = ft_take(text, 0);
	if (is_list(text))
		rest = after_list_row(text);
	if (rest.size > 0)
	{
		sample->text.size -= rest.size;
		return ;
	}
	rest = text;
	rows = 0;
	while (ft_find(rest, '\n') < rest.size
		&& (rows++ < TRIAL_ROWS || text.size - rest.size < TRIAL_SIZE))
		ft_next_line(&rest);
	if (rest.size < text.size)
		sample->text.size -= rest.size;
}

/* Whether the text is a size and two ends inside it, and no more. */
static bool	is_only_a_head(t_slice text)
{
	int64_t	numbers[HEAD_NUMBERS];

	return (line_numbers(text, " \t\n", numbers, HEAD_NUMBERS) == HEAD_NUMBERS
		&& ft_max(numbers[0], numbers[1]) > HIGHEST_MARK
		&& ft_max(numbers[2], numbers[4]) < numbers[0]);
}

/* A size past the limit, or with only ends after it, is refused at once. */
static bool	rank_readings(t_ranking *ranking, const t_reading *reading)
{
	t_head	head;

	ranking->reading = reading;
	ranking->count = 0;
	ranking->candidates = (t_candidate *)ft_alloc(reading->pool,
			MOST_CANDIDATES, sizeof(t_candidate));
	take_sample(&ranking->sample, reading->io);
	alphabet_find(&ranking->alphabet, ranking->sample.text);
	head_parse(&head, &ranking->alphabet, maze_sample(reading->io), 1);
	if (head.count == 2 && !maze_fits(reading->io, head.numbers[0],
			ft_min(head.numbers[1], INT32_MAX)))
		return (false);
	if (head.count == 2 && is_only_a_head(ranking->sample.text))
		return (ft_refuse_at(reading->io, head.line,
				"no rows follow the maze's size"));
	propose_all(ranking);
	sort_candidates(ranking);
	return (true);
}

bool	read_best(const t_reading *reading)
{
	t_ranking	ranking;
	t_matrix	matrix;
	bool		is_read;

	if (!rank_readings(&ranking, reading) || !matrix_split(&matrix, reading,
			&ranking.alphabet, &ranking.candidates->choice))
		return (false);
	explain_ranking(&ranking, &reading->maze->ranking);
	list_alternatives(&ranking, reading->maze);
	is_read = matrix_to_cells(&matrix, reading, &ranking.candidates->choice);
	ft_free(reading->pool, matrix.grid.text.data);
	voice_doubt(&ranking, reading->maze, &matrix);
	if (is_read)
		hint_at_ends(&ranking, reading->maze);
	return (is_read);
}
