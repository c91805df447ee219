/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   marks_find.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* Takes in the other mark. */
static void	merge(t_mark *mark, const t_mark *other)
{
	mark->box = box_union(mark->box, other->box);
	mark->sum.x += other->sum.x;
	mark->sum.y += other->sum.y;
	mark->pixels += other->pixels;
}

static bool	belong_together(const t_mark *one, const t_mark *other)
{
	return (one->hue == other->hue && box_is_near(one->box, other->box,
			ft_max(box_side(one->box), box_side(other->box)) / 2));
}

/* The marks are kept from the largest down, and the smallest may drop out. */
static void	insert(t_mark_list *marks, t_mark *mark)
{
	int	kept;
	int	at;

	kept = 0;
	at = -1;
	while (++at < marks->count)
	{
		if (belong_together(mark, marks->at + at))
			merge(mark, marks->at + at);
		else if (kept++ < at)
			ft_copy(marks->at + kept - 1, marks->at + at, sizeof(*mark));
	}
	marks->count = (int)ft_min(kept + 1, MARK_LIMIT);
	while (kept > 0 && marks->at[kept - 1].pixels < mark->pixels)
	{
		ft_copy(marks->at + kept, marks->at + kept - 1, sizeof(*mark));
		kept--;
	}
	ft_copy(marks->at + kept, mark, sizeof(*mark));
}

/* Its side passes that part of the picture's, and it is no compact shape. */
static bool	is_spread(const t_mark *mark, const t_maze *maze, int part)
{
	const int64_t	side = box_side(mark->box);
	const int64_t	area = (mark->box.right - mark->box.left)
		* (mark->box.bottom - mark->box.top);

	if (side <= 2 || part * side <= ft_max(maze->width, maze->height))
		return (false);
	return (4 * area > maze->width * maze->height
		|| 3 * mark->pixels < area || 8 * mark->pixels < side * side);
}

/* A word may be longer than one component, but a dotted route is longer yet. */
void	marks_find(t_attempt *attempt)
{
	t_component	colour;
	t_mark		mark;

	component_open(&colour, attempt->pool, attempt->maze, PIXEL_HUE);
	colour.bytes = (uint8_t *)attempt->picture.classes.data;
	while (component_next(&colour, 0))
	{
		mark.box = colour.box;
		mark.sum = colour.sum;
		mark.pixels = colour.pixels;
		mark.hue = colour.value;
		if (is_spread(&mark, attempt->maze, 5))
			attempt->marks.spread |= 1 << mark.hue;
		if (attempt->marks.spread >> mark.hue & 1)
			continue ;
		insert(&attempt->marks, &mark);
		if (is_spread(&mark, attempt->maze, 3))
			attempt->marks.spread |= 1 << mark.hue;
	}
	component_close(&colour);
	marks_choose(&attempt->marks);
}
