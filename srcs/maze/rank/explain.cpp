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
static t_spacing	spacing_of(const t_candidate *candidate,
	const t_candidate *other)
{
	const t_separator	separator = candidate->choice.separator;

	if (separator != other->choice.separator && separator == SEPARATOR_NONE)
		return (SPACING_PACKED);
	if (separator != other->choice.separator && separator == SEPARATOR_PITCH)
		return (SPACING_SPACED);
	return (SPACING_UNKNOWN);
}

/* The options that choose it, where it differs from the other. */
void	put_options(t_writer *out, const t_candidate *candidate,
	const t_candidate *other)
{
	const t_choice	*choice = &candidate->choice;

	if (spacing_of(candidate, other) == SPACING_PACKED)
		ft_print(out, "--packed ");
	if (spacing_of(candidate, other) == SPACING_SPACED)
		ft_print(out, "--spaced ");
	if (candidate->walls_size > 0)
		ft_print(out, "--walls %q", ft_slice(candidate->walls,
				candidate->walls_size));
	else
		ft_print(out, "no walls");
	if (choice->number_lines != other->choice.number_lines)
		ft_print(out, " below %n of numbers", (int64_t)choice->number_lines,
			"line");
}

/* Each runner-up, with the feature in which it is furthest behind. */
void	explain_ranking(const t_ranking *ranking, t_writer *out)
{
	const t_candidate	*best = ranking->candidates;
	const t_candidate	*other;
	int					feature;
	int					worst;

	ft_print(out, "; it scores %l", best->score);
	other = best;
	while (++other < best + ft_min(ranking->count, 1 + MAZE_RUNNERS_UP)
		&& other->is_read)
	{
		worst = 0;
		feature = 0;
		while (++feature < FEATURES)
			if (best->points[feature] - other->points[feature]
				> best->points[worst] - other->points[worst])
				worst = feature;
		ft_print(out, "; ");
		put_options(out, other, best);
		ft_print(out, " scores %l, ", other->score);
		if (other->score > best->score)
			ft_print(out, "but among unmarked digits 1 is the wall");
		else
			ft_print(out, "behind most on %s", feature_name((t_feature)worst));
	}
}

/* Those that an option can choose, and that have ends if the best has. */
void	list_alternatives(const t_ranking *ranking, t_maze *maze)
{
	const t_candidate	*best = ranking->candidates;
	const t_candidate	*other = best;
	t_alternative		*kept;

	kept = maze->alternatives;
	while (++other < best + ranking->count && other->is_read
		&& kept < maze->alternatives + MAZE_RUNNERS_UP)
	{
		if (other->walls_size == 0
			|| other->choice.number_lines != best->choice.number_lines
			|| (other->steps == NO_ENDS_FOUND && best->steps != NO_ENDS_FOUND))
			continue ;
		kept->spacing = spacing_of(other, best);
		kept->size = other->walls_size;
		ft_copy(kept->walls, other->walls, other->walls_size);
		kept++;
	}
}
