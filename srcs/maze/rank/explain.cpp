/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   explain.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:10:50 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:10:50 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

/* What must be said of blanks to get it, and not the other. */
static t_spacing	spacing_of(const t_choice *choice, const t_choice *other)
{
	if (choice->separator == other->separator)
		return (SPACING_UNKNOWN);
	if (choice->separator == SEPARATOR_NONE)
		return (SPACING_PACKED);
	if (choice->separator == SEPARATOR_PITCH)
		return (SPACING_SPACED);
	return (SPACING_UNKNOWN);
}

/* The options that choose it, where it differs from the other. */
static void	put_options(t_writer *out, const t_matrix *matrix,
	const t_matrix *other)
{
	static const char	*options[] = {"", "--packed ", "--spaced "};

	ft_print(out, "%s", options[spacing_of(&matrix->choice, &other->choice)]);
	if (matrix->walls.size > 0)
		ft_print(out, "--walls %q", ft_written(&matrix->walls));
	else
		ft_print(out, "no walls");
	if (matrix->choice.head_lines != other->choice.head_lines)
		ft_print(out, " below %n of numbers",
			(int64_t)matrix->choice.head_lines, "line");
}

void	explain_rival(t_writer *out, const t_candidate *best,
	const t_candidate *rival)
{
	static const char	*leads[] = {"it is read as with ", ", and could be "};
	const t_candidate	*pair[] = {best, rival};
	int					at;

	at = -1;
	while (++at < 2)
	{
		ft_print(out, "%s", leads[at]);
		put_options(out, &pair[at]->matrix, &pair[!at]->matrix);
		if (pair[at]->steps >= 0)
			ft_print(out, " (%n)", pair[at]->steps, "step");
		if (pair[at]->steps == NO_ROUTE_FOUND)
			ft_print(out, " (no route)");
	}
}

/* Its score, and the feature in which it is furthest behind. */
static void	explain_runner_up(t_writer *out, const t_candidate *best,
	const t_candidate *other)
{
	int	feature;
	int	worst;

	worst = 0;
	feature = 0;
	while (++feature < FEATURES)
		if (best->points[feature] - other->points[feature]
			> best->points[worst] - other->points[worst])
			worst = feature;
	ft_print(out, "; ");
	put_options(out, &other->matrix, &best->matrix);
	ft_print(out, " scores %l, ", other->score);
	if (other->score > best->score)
		ft_print(out, "but among unmarked digits 1 is the wall");
	else
		ft_print(out, "behind most on %s", feature_name((t_feature)worst));
}

/* An offer is one that an option can choose, with ends if the best has. */
void	explain_ranking(const t_candidate *best, t_maze *maze)
{
	const t_candidate	*other = best->next;
	t_alternative		*offer;
	int					count;

	ft_print(&maze->ranking, "; it scores %l", best->score);
	offer = maze->alternatives;
	count = 0;
	while (other && other->standing != STANDING_UNREAD
		&& count++ < MAZE_RUNNERS_UP)
	{
		explain_runner_up(&maze->ranking, best, other);
		if (other->matrix.walls.size > 0
			&& other->matrix.choice.head_lines == best->matrix.choice.head_lines
			&& (other->steps != NO_ENDS_FOUND || best->steps == NO_ENDS_FOUND))
		{
			offer->spacing = spacing_of(&other->matrix.choice,
					&best->matrix.choice);
			offer->size = other->matrix.walls.size;
			ft_copy(offer++->walls, other->matrix.walls_text, MAZE_WALLS_SIZE);
		}
		other = other->next;
	}
}
