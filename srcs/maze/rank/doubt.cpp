/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   doubt.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

/* A reading that is behind by no more than this is a close second. */
#define CLOSE_POINTS 200

static void	put_outcome(t_writer *out, const t_candidate *candidate,
	const t_candidate *other)
{
	put_options(out, candidate, other);
	if (candidate->steps >= 0)
		ft_print(out, " (%n)", candidate->steps, "step");
	if (candidate->steps == NO_ROUTE_FOUND)
		ft_print(out, " (no route)");
}

/* Symbols that nothing explains may be wall, however that scores. */
static bool	is_rival(const t_candidate *best, const t_candidate *other,
	bool is_whole)
{
	if (!other->is_read || (is_whole && (other->steps == best->steps
				|| other->steps == NO_ENDS_FOUND)))
		return (false);
	return (other->score + CLOSE_POINTS >= best->score || (best->has_strays
			&& other->choice.separator == best->choice.separator
			&& ft_equal(symbol_text(&other->choice.wall),
				symbol_text(&best->choice.wall))));
}

/* If the best fails, a reading with more of an outline may be the one meant. */
static void	hint_at_outline(const t_ranking *ranking, t_writer *hint)
{
	const t_candidate	*best = ranking->candidates;
	const t_candidate	*other = best;

	while (++other < best + ranking->count && other->is_read)
	{
		if (other->points[FEATURE_OUTLINE] > best->points[FEATURE_OUTLINE]
			&& other->points[FEATURE_WALL] > -CLOSE_POINTS)
			ft_fail(hint, "the border is mostly floor: if %q is the wall, say "
				"so with --walls", symbol_text(&other->choice.wall));
	}
}

/* Where the best finds no ends, the doubt goes with that error. */
void	voice_doubt(const t_ranking *ranking, t_maze *maze,
	const t_matrix *read)
{
	const t_candidate	*best = ranking->candidates;
	const t_candidate	*rival = best + 1;
	t_writer			*out;

	while (rival < best + ranking->count
		&& !is_rival(best, rival, ranking->sample.is_whole))
		rival++;
	out = &maze->warning;
	if (ranking->sample.is_whole && best->steps == NO_ENDS_FOUND)
		out = &maze->hint;
	if (read->strays > 0 && !best->has_strays && !best->choice.walls_others
		&& ranking->reading->request->walls.size == 0)
		ft_fail(out, "symbols that are no wall, floor or mark are read as "
			"floor; --walls names all that are wall");
	if (rival == best + ranking->count && best->steps < 0)
		hint_at_outline(ranking, &maze->hint);
	if (rival == best + ranking->count || out->size > 0)
		return ;
	ft_print(out, "it is read as with ");
	put_outcome(out, best, rival);
	ft_print(out, ", and could be ");
	put_outcome(out, rival, best);
}
