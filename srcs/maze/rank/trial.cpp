/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   trial.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

/* The fewest of an unusual symbol that could be a wall, and not some marks. */
#define LEAST_WALL 5

/* A number of three digits may be a row. */
#define LEAST_ROW 100

static int64_t	claim_to_be_wall(const t_symbol *symbol)
{
	const int64_t	points = usual_wall_points(symbol);

	if (symbol->count == 0 || symbol_is_among(symbol, " ")
		|| (points <= 0 && symbol->count < LEAST_WALL))
		return (0);
	return (symbol->count + ft_max(0, points));
}

/*
** The commonest symbols, with a head start for the usual walls. A claim is
** sorted together with its symbol's number, which is the remainder.
*/
static void	note_commonest(t_ranking *ranking, const t_char_grid *grid)
{
	int64_t	claims[SYMBOLS];
	int		at;

	at = SYMBOLS;
	while (at-- > 0)
		claims[at] = claim_to_be_wall(grid->symbols + at) * SYMBOLS + at;
	ft_sort(claims, SYMBOLS);
	ft_zero(ranking->commonest, sizeof(ranking->commonest));
	at = -1;
	while (++at < WALLS_TRIED && claims[SYMBOLS - 1 - at] >= SYMBOLS)
		ft_copy(ranking->commonest + at, grid->symbols
			+ claims[SYMBOLS - 1 - at] % SYMBOLS, sizeof(t_symbol));
}

/*
** Above digits, a long number that is no size is a row of the wrong length.
** In part of a maze, one odd cell may be a mark whose fellow is further on.
*/
static void	read_sample(t_ranking *ranking, t_candidate *candidate,
	const t_reading *trial)
{
	t_matrix	matrix;

	candidate->is_read = matrix_split(&matrix, trial, &ranking->alphabet,
			&candidate->choice);
	candidate->line = trial->io->error_line;
	if (!candidate->is_read)
		return ;
	if (candidate->choice.wall.size == 0)
		note_commonest(ranking, &matrix.grid);
	if (matrix_to_cells(&matrix, trial, &candidate->choice))
		maze_finish(trial);
	if (ranking->sample.is_whole && matrix.head.count == 1 && !matrix.fits_size
		&& candidate->choice.format == FORMAT_DIGITS
		&& matrix.head.numbers[0] >= LEAST_ROW)
		candidate->is_read = false;
	candidate->has_others = matrix.others > !ranking->sample.is_whole;
	candidate->has_strays = matrix.strays > !ranking->sample.is_whole;
	candidate->walls_size = matrix.walls.size;
	ft_copy(candidate->walls, matrix.walls_text, matrix.walls.size);
	score_maze(candidate, &matrix, trial, ranking->sample.is_whole);
}

/*
** The sample stands in for the input, and the trial leaves no trace. It asks
** the same of the ends for every command, so that all choose one reading.
*/
static void	run_trial(t_ranking *ranking, t_candidate *candidate)
{
	t_reader		input;
	t_reading		trial;
	t_maze_request	request;
	t_maze			maze;
	void			*mark;

	trial = *ranking->reading;
	ft_copy(&request, trial.request, sizeof(request));
	request.allows_many_starts = true;
	request.skips_ends = false;
	trial.request = &request;
	trial.maze = &maze;
	mark = ft_pool_mark(trial.pool);
	ft_copy(&input, &trial.io->in, sizeof(input));
	ft_reader_open_text(&trial.io->in, trial.pool, ranking->sample.text);
	maze_begin(&maze, candidate->choice.format);
	read_sample(ranking, candidate, &trial);
	ft_copy(&trial.io->in, &input, sizeof(input));
	trial.io->error.size = 0;
	trial.io->error_line = 0;
	ft_pool_release(trial.pool, mark);
}

const t_candidate	*try_choice(t_ranking *ranking, const t_choice *choice)
{
	t_candidate	*candidate;

	candidate = ranking->candidates + ranking->count++;
	ft_zero(candidate, sizeof(*candidate));
	ft_copy(&candidate->choice, choice, sizeof(*choice));
	run_trial(ranking, candidate);
	return (candidate);
}
