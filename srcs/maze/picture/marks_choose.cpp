/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   marks_choose.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* A mark so many times smaller than the largest of its hue is a speck. */
#define SPECK 4

/* The first `count` marks are larger. A fringe may have a hue of its own. */
static bool	is_speck(const t_mark_list *marks, int count, const t_mark *mark)
{
	const t_mark	*larger;

	while (count-- > 0)
	{
		larger = marks->at + count;
		if (larger->pixels > SPECK * mark->pixels && (larger->hue == mark->hue
				|| (mark->hue > PIXEL_GREEN
					&& box_is_near(larger->box, mark->box, 1))))
			return (true);
	}
	return (false);
}

static void	swap(t_mark *one, t_mark *other)
{
	t_mark	kept;

	if (one == other)
		return ;
	ft_copy(&kept, one, sizeof(kept));
	ft_copy(one, other, sizeof(kept));
	ft_copy(other, &kept, sizeof(kept));
}

/* The one mark of that hue; -1 if there is none, or more. */
static int	only_mark(const t_mark_list *marks, int hue)
{
	int	found;
	int	at;

	found = -1;
	at = -1;
	while (++at < marks->count)
	{
		if (marks->at[at].hue == hue && found >= 0)
			return (-1);
		if (marks->at[at].hue == hue)
			found = at;
	}
	return (found);
}

/* Green is a start and red an end. Other colours go in reading order. */
static bool	is_in_order(const t_mark *one, const t_mark *other)
{
	if ((one->hue == PIXEL_GREEN) != (other->hue == PIXEL_GREEN))
		return (one->hue == PIXEL_GREEN);
	if ((one->hue == PIXEL_RED) != (other->hue == PIXEL_RED))
		return (other->hue == PIXEL_RED);
	return (one->box.top < other->box.top || (one->box.top == other->box.top
			&& one->box.left < other->box.left));
}

/* Among more than two marks, only a green and a red one count. */
void	marks_choose(t_mark_list *marks)
{
	int	kept;
	int	at;

	kept = 0;
	at = -1;
	while (++at < marks->count)
		if (!(marks->spread >> marks->at[at].hue & 1)
			&& !is_speck(marks, kept, marks->at + at))
			swap(marks->at + kept++, marks->at + at);
	marks->count = kept;
	if (only_mark(marks, PIXEL_GREEN) >= 0 && only_mark(marks, PIXEL_RED) >= 0)
	{
		swap(marks->at, marks->at + only_mark(marks, PIXEL_GREEN));
		swap(marks->at + 1, marks->at + only_mark(marks, PIXEL_RED));
		marks->count = 2;
	}
	if (marks->count == 2 && !is_in_order(marks->at, marks->at + 1))
		swap(marks->at, marks->at + 1);
}
