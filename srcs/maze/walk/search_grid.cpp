/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   search_grid.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:50:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:50:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walking.h"

/*
** Breadth-first search on the cells themselves, with no graph. While it runs, a
** cell's mark holds all that it needs, so a step touches one byte: the ways
** that are open, as bits 1 << direction; the direction of the step that reached
** it; and two flags.
*/

#define WAYS 0x0f
#define STEP_SHIFT 4
#define REACHED 0x40
#define IS_EXIT 0x80

/*
** Takes the cell's ways, and closes each behind it. Returns the new end of the
** frontier.
*/
static int32_t	*step_out(uint8_t *marks, const int32_t *offsets, int32_t cell,
	int32_t *end)
{
	int		ways;
	int		direction;
	uint8_t	*next;

	ways = marks[cell] & WAYS;
	while (ways)
	{
		direction = __builtin_ctz(ways);
		ways &= ways - 1;
		next = marks + cell + offsets[direction];
		if (*next & REACHED)
			continue ;
		*next &= ~(1 << (direction + 2) % DIRECTIONS);
		*next |= REACHED | direction << STEP_SHIFT;
		*end++ = cell + offsets[direction];
	}
	return (end);
}

/*
** Fills `next` with the cells one step further. Returns an exit among `now`, if
** any.
*/
static int32_t	expand(uint8_t *marks, const int32_t *offsets,
	const t_ints *now, t_ints *next)
{
	const int32_t	*cell = now->at;
	const int32_t	*last = cell + now->count;
	int32_t			*end;

	end = next->at;
	while (cell < last)
	{
		if (marks[*cell] & IS_EXIT)
			return (*cell);
		end = step_out(marks, offsets, *cell++, end);
	}
	next->count = end - next->at;
	return (NO_ROOM);
}

/* The nearest exit, or NO_ROOM. */
static int32_t	find_exit(const t_passages *passages, uint8_t *marks,
	const int32_t *offsets)
{
	t_ints	frontiers[2];
	int32_t	found;
	int		now;

	ft_zero(frontiers, sizeof(frontiers));
	ft_ints_push(passages->pool, frontiers, passages->start);
	marks[passages->start] |= REACHED;
	found = NO_ROOM;
	now = 0;
	while (found == NO_ROOM && frontiers[now].count > 0)
	{
		frontiers[!now].count = 0;
		ft_ints_reserve(passages->pool, frontiers + !now,
			DIRECTIONS * frontiers[now].count);
		found = expand(marks, offsets, frontiers + now, frontiers + !now);
		now = !now;
	}
	return (found);
}

/* With no route, all that was reached is given up. */
void	search_grid(const t_passages *passages, t_trail *trail)
{
	const int32_t	width = (int32_t)passages->maze->width;
	const int32_t	offsets[DIRECTIONS] = {-width, 1, width, -1};
	uint8_t			*marks;
	int32_t			cell;

	marks = trail->marks;
	maze_list_ways(passages->maze, marks, IS_EXIT);
	cell = find_exit(passages, marks, offsets);
	if (cell != NO_ROOM)
		ft_ints_push(passages->pool, &trail->route, cell);
	while (cell != NO_ROOM && cell != passages->start)
	{
		cell -= offsets[marks[cell] >> STEP_SHIFT & 3];
		ft_ints_push(passages->pool, &trail->route, cell);
	}
	if (cell != NO_ROOM)
		ft_zero(marks, passages->places);
	cell = passages->places;
	while (trail->route.count == 0 && cell-- > 0)
		marks[cell] = !!(marks[cell] & REACHED) * MARK_GIVEN_UP;
	trail_finish(trail);
}
