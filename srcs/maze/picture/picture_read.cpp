/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   picture_read.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* The rules from the first to the last that --walls allows, as x and y. */
static t_place	allowed_rules(const t_attempt *attempt)
{
	const t_maze_request	*request = attempt->request;
	const t_histogram		*histogram = &attempt->histogram;

	if (ft_is(request->walls, "white"))
		return (place_at(WALLS_WHITE, WALLS_DIM));
	if (ft_is(request->walls, "grey") && otsu_level(histogram, 0,
			PIXEL_LEVELS / 2) > 0)
		return (place_at(WALLS_GREY, WALLS_GREY));
	if (ft_is(request->walls, "dark")
		&& histogram->pale + histogram->dark_paint > 0)
		return (place_at(WALLS_DARK, WALLS_DARK));
	if (request->walls.size > 0)
		return (place_at(WALLS_INK, WALLS_INK));
	if (!is_mostly_dark(histogram) && (attempt->marks.count == 2
			|| request->given[0] || request->given[1]))
		return (place_at(WALLS_INK, WALLS_COLOURED));
	return (place_at(WALLS_INK, WALLS_DIM));
}

static t_picture_score	try_rule(t_attempt *attempt, int64_t rule)
{
	const t_walls_rule	before = attempt->rule;

	attempt->rule = (t_walls_rule)rule;
	if (threshold_apply(attempt))
		return (attempt_score(attempt));
	attempt->rule = before;
	return (SCORE_NOTHING);
}

/*
** Leaves the best rule's maze. Light walls must give a whole one to count, and
** are not tried once dark ones have given an outline with two openings.
*/
static void	try_rules(t_attempt *attempt, t_place rules)
{
	const t_picture_score	first = try_rule(attempt, rules.x);
	t_picture_score			best;
	t_picture_score			score;
	t_walls_rule			best_rule;

	best = first;
	best_rule = attempt->rule;
	if (first == SCORE_ENDS && attempt->openings == 2 && rules.x < WALLS_WHITE)
		rules.y = ft_min(rules.y, WALLS_COLOURED);
	while (best < SCORE_ROUTE && rules.x++ < rules.y)
	{
		score = try_rule(attempt, rules.x);
		if (score == SCORE_ROUTE || (score > best && first == SCORE_NOTHING
				&& rules.x < WALLS_WHITE))
		{
			best = score;
			best_rule = attempt->rule;
		}
	}
	if (attempt->rule != best_rule)
		try_rule(attempt, best_rule);
	attempt_explain(attempt);
	attempt_doubt(attempt, best, first);
}

bool	read_picture(const t_reading *reading)
{
	t_attempt	attempt;
	t_picture	*picture;
	t_maze		*maze;

	ft_zero(&attempt, sizeof(attempt));
	picture = &attempt.picture;
	maze = reading->maze;
	if ((maze->format == FORMAT_PNG && !png_read(picture, reading->io))
		|| (maze->format != FORMAT_PNG && !netpbm_read(picture, reading->io)))
		return (false);
	attempt.request = reading->request;
	attempt.pool = reading->pool;
	attempt.maze = maze;
	maze->width = picture->width;
	maze->height = picture->height;
	ft_bytes_extend(attempt.pool, &maze->cells, picture->classes.size
		+ maze->width);
	maze->cells.size = picture->classes.size;
	marks_find(&attempt);
	histogram_take(&attempt.histogram, picture, attempt.marks.spread);
	try_rules(&attempt, allowed_rules(&attempt));
	ft_free(attempt.pool, picture->classes.data);
	return (true);
}
