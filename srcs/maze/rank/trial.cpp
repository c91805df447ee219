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

/* An unusual wall has at least so many cells, and one in so many of them. */
#define LEAST_WALL 5
#define LEAST_WALL_SHARE 32

/* A number of three digits may be a row. */
#define LEAST_ROW 100

static void	find_walls(t_ranking *ranking, const t_char_grid *grid)
{
	const t_symbol	*symbol;
	bool			is_usual;
	int				at;

	at = SYMBOLS;
	while (at-- > 0)
	{
		symbol = grid->symbols + at;
		is_usual = symbol->count > 0 && habit_points(symbol, ROLE_WALL) > 0;
		ranking->has_usual_wall |= is_usual;
		ranking->may_be_wall[at] = is_usual || (!ft_is_blank((char)at)
				&& symbol->count >= LEAST_WALL
				&& symbol->count * LEAST_WALL_SHARE > (int64_t)grid->text.size);
	}
}

/* Above digits, a long number that is no size is a row of the wrong length. */
static void	read_sample(t_ranking *ranking, t_candidate *candidate,
	const t_reading *trial)
{
	t_matrix	*matrix;

	matrix = &candidate->matrix;
	if (!matrix_split(matrix, trial, &ranking->sample))
	{
		candidate->score = trial->io->error_line;
		return ;
	}
	if (matrix->choice.wall == NO_WALL && trial->request->walls.size == 0)
		find_walls(ranking, &matrix->grid);
	if (matrix_to_cells(matrix, trial))
		maze_finish(trial);
	if (!ranking->sample.is_whole || !matrix->grid.is_even || matrix->fits_size
		|| matrix->grid.head.count != 1 || matrix->grid.head.at[0] < LEAST_ROW)
		score_maze(candidate, trial, ranking->sample.is_whole);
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
	maze_begin(&maze, candidate->matrix.choice.format);
	read_sample(ranking, candidate, &trial);
	ft_copy(&trial.io->in, &input, sizeof(input));
	trial.io->error.size = 0;
	trial.io->error_line = 0;
	ft_pool_release(trial.pool, mark);
}

t_candidate	*try_choice(t_ranking *ranking, const t_choice *choice)
{
	t_candidate	*candidate;

	candidate = (t_candidate *)ft_alloc_zero(ranking->reading->pool, 1,
			sizeof(*candidate));
	candidate->matrix.choice = *choice;
	if (choice->wall == NO_WALL)
	{
		ft_zero(ranking->may_be_wall, sizeof(ranking->may_be_wall));
		ranking->has_usual_wall = false;
	}
	run_trial(ranking, candidate);
	return (candidate);
}

/* By standing, then by score, then in the order of proposing. */
t_candidate	*rank_candidate(t_ranking *ranking, t_candidate *candidate)
{
	t_candidate	**link;

	link = &ranking->best;
	while (*link && ((*link)->standing > candidate->standing
			|| ((*link)->standing == candidate->standing
				&& (*link)->score >= candidate->score)))
		link = &(*link)->next;
	candidate->next = *link;
	*link = candidate;
	return (candidate);
}
