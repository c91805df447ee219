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

/* Two numbers up to this may be a row of digits, and no size. */
#define HIGHEST_MARK 3

/* A size past the limit, or with only ends after it, is refused at once. */
static bool	is_sound_size(t_io *io, const t_sample *sample)
{
	t_numbers	size;
	int64_t		all[6];

	head_parse(&size, sample, 1);
	if (size.count != 2)
		return (true);
	if (line_numbers(sample->text, " \t\n", all, 6) == 6
		&& ft_max(all[0], all[1]) > HIGHEST_MARK
		&& ft_max(all[2], all[4]) < all[0])
		return (ft_refuse_at(io, size.line, "no rows follow the maze's size"));
	return (maze_fits(io, size.at[0], ft_min(size.at[1], INT32_MAX)));
}

/* Of the readings that the same options would choose, only the best stays. */
static void	drop_repeats(t_candidate *kept)
{
	const t_choice	*choice = &kept->matrix.choice;
	t_candidate		**link;
	const t_matrix	*other;

	link = &kept->next;
	while (*link)
	{
		other = &(*link)->matrix;
		if (other->choice.separator == choice->separator
			&& other->choice.head_lines == choice->head_lines && ft_equal(
				ft_written(&other->walls), ft_written(&kept->matrix.walls)))
			*link = (*link)->next;
		else
			link = &(*link)->next;
	}
}

static void	report_ranking(const t_ranking *ranking, const t_matrix *read)
{
	t_candidate	*candidate;

	voice_doubt(ranking, read);
	candidate = ranking->best;
	while (candidate)
	{
		drop_repeats(candidate);
		candidate = candidate->next;
	}
	explain_ranking(ranking->best, ranking->reading->maze);
}

bool	read_best(const t_reading *reading)
{
	t_ranking	ranking;
	t_matrix	matrix;
	bool		is_read;

	ranking.reading = reading;
	ranking.best = NULL;
	sample_open(&ranking.sample, maze_sample(reading->io));
	if (!is_sound_size(reading->io, &ranking.sample))
		return (false);
	propose_all(&ranking);
	ft_zero(&matrix, sizeof(matrix));
	matrix.choice = ranking.best->matrix.choice;
	if (!matrix_split(&matrix, reading, &ranking.sample))
		return (false);
	if (matrix.grid.list.is_open && matrix.grid.row.size > 0)
		return (ft_refuse_at(reading->io, reading->io->in.line,
				"the list's last row is not closed"));
	is_read = matrix_to_cells(&matrix, reading);
	report_ranking(&ranking, &matrix);
	ft_free(reading->pool, matrix.grid.text.data);
	return (is_read);
}
