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
	if (is_list(text))
	{
		rest = ft_drop(text, TRIAL_SIZE);
		sample->text.size -= ft_drop(rest, ft_min(ft_find(rest, ']'),
					ft_min(ft_find(rest, '}'), ft_find(rest, ')'))) + 1).size;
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

/* Of two that fail, the one that gets further has the error worth telling. */
static bool	is_better(const t_candidate *a, const t_candidate *b)
{
	if (a->is_read != b->is_read)
		return (a->is_read);
	if (!a->is_read)
		return (a->line > b->line);
	if (a->is_by_rule != b->is_by_rule
		&& a->choice.separator == b->choice.separator
		&& a->choice.number_lines == b->choice.number_lines)
		return (a->is_by_rule);
	return (a->score > b->score);
}

/* An insertion sort, which keeps equals in the order of proposing. */
static void	sort_candidates(t_ranking *ranking)
{
	t_candidate	*all;
	t_candidate	moved;
	int			sorted;
	int			at;

	all = ranking->candidates;
	sorted = 0;
	while (++sorted < ranking->count)
	{
		ft_copy(&moved, all + sorted, sizeof(moved));
		at = sorted;
		while (at > 0 && is_better(&moved, all + at - 1))
		{
			ft_copy(all + at, all + at - 1, sizeof(moved));
			at--;
		}
		ft_copy(all + at, &moved, sizeof(moved));
	}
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
	if (head.count == 2 && ft_max(head.numbers[0], head.numbers[1]) > 3
		&& line_numbers(ranking->sample.text, " \t\n", head.numbers,
			HEAD_NUMBERS) == HEAD_NUMBERS && head.numbers[2] < head.numbers[0]
		&& head.numbers[4] < head.numbers[0])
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
	return (is_read);
}
