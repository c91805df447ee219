/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   draw_42_logo.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "a_maze_ing.h"

/*
** The two digits stand at the two sides of a box, which keeps a cell clear of
** the border, so they cut no cell off. They move, or move apart, to fit.
*/

#define DIGIT_WIDTH 3
#define DIGIT_HEIGHT 5
#define WIDEST_GAP 3

/* How far from the middle the box is ever moved. */
#define FARTHEST 8

static bool	covers(t_box box, int64_t x, int64_t y)
{
	static const char	*four[] = {"#.#", "#.#", "###", "..#", "..#"};
	static const char	*two[] = {"###", "..#", "###", "#..", "###"};

	if (!box_holds(box, x, y))
		return (false);
	if (x < box.left + DIGIT_WIDTH)
		return (four[y - box.top][x - box.left] == '#');
	return (x >= box.right - DIGIT_WIDTH
		&& two[y - box.top][x - box.right + DIGIT_WIDTH] == '#');
}

/* It leaves both ends open, and one of the middle cells. */
static bool	fits(t_box box, const t_maze_config *config)
{
	const int64_t	width = config->width;
	const int64_t	height = config->height;

	return (box.left > 0 && box.top > 0 && box.right < width
		&& box.bottom < height
		&& !covers(box, config->ends[0].x, config->ends[0].y)
		&& !covers(box, config->ends[1].x, config->ends[1].y)
		&& !(covers(box, width / 2, height / 2)
			&& covers(box, (width - 1) / 2, height / 2)
			&& covers(box, width / 2, (height - 1) / 2)
			&& covers(box, (width - 1) / 2, (height - 1) / 2)));
}

/* The box of that width that fits and is nearest to the middle. */
static bool	find_box(t_box *best, const t_maze_config *config, int64_t width)
{
	const int64_t	side = 2 * FARTHEST + 1;
	int64_t			least;
	int64_t			at;
	t_place			shift;
	t_box			box;

	least = INT64_MAX;
	at = 0;
	while (at < side * side)
	{
		shift = place_at(at % side - FARTHEST, at / side - FARTHEST);
		box = box_at((config->width - width) / 2 + shift.x,
				(config->height - DIGIT_HEIGHT) / 2 + shift.y, width,
				DIGIT_HEIGHT);
		if (shift.x * shift.x + shift.y * shift.y < least && fits(box, config))
		{
			least = shift.x * shift.x + shift.y * shift.y;
			*best = box;
		}
		at++;
	}
	return (least < INT64_MAX);
}

bool	place_42(t_walls *walls, const t_maze_config *config)
{
	t_box	box;
	int64_t	gap;
	int64_t	cell;

	gap = 1;
	while (!find_box(&box, config, gap + DIGIT_WIDTH + DIGIT_WIDTH))
	{
		if (gap++ == WIDEST_GAP)
			return (false);
	}
	cell = box.top * walls->width;
	while (cell < box.bottom * walls->width)
	{
		if (covers(box, cell % walls->width, cell / walls->width))
			walls->sides[cell] |= TAKEN;
		cell++;
	}
	return (true);
}
