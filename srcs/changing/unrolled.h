/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   unrolled.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef UNROLLED_H
# define UNROLLED_H

# include "changing.h"

/*
** One more ant is found backwards, from the end at the latest turn. The search
** stands on a cell that wants an ant, and gets one by a "draw":
**
**   take   from a neighbour, or the same room, a turn earlier. If that cell is
**          empty it now wants an ant; if not, the one that its ant went to does
**   spare  the ant that this cell sends on; the cell that it went to wants one
**
** It succeeds on reaching the start before that is first walled. What a failed
** search saw, no ant can ever reach again, so it is marked dead for good: all
** failures together cost one pass over the cells.
*/

# define NO_PARENT -1
# define NEVER_WALLED INT64_MAX

typedef enum e_mark
{
	MARK_WALL = 1,
	MARK_DEAD = 2,
	MARK_SEEN = 4,
	MARK_FED = 8
}	t_mark;

/* `room` is a turn earlier for a take, and a turn later for a spare. */
typedef struct s_draw
{
	int32_t	room;
	bool	spares;
}	t_draw;

typedef enum e_reach
{
	REACH_NOTHING,
	REACH_CELL,
	REACH_SUPPLY
}	t_reach;

/*
** A cell that wants an ant because the want `parent` made `draw`. `below` is
** the next want on its shelf, counted from 1.
*/
typedef struct s_want
{
	int32_t	room;
	int32_t	turn;
	int32_t	parent;
	int32_t	below;
	t_draw	draw;
}	t_want;

/*
** `leads_out[phase * rooms + room]`: an ant there, alone, can reach the end.
** `shelves[d]`: the top of the untried wants in rooms at `distance` d from the
** start. Once walled, the start is no supply and is costly to search from, so
** it ranks after its neighbours. `found` is the last draw of a success.
*/
typedef struct s_unrolled
{
	t_io			*io;
	const t_colony	*colony;
	t_schedule		*schedule;
	int32_t			rooms;
	int32_t			period;
	int64_t			start_walled_at;
	int64_t			capacity;
	int64_t			ants_out;
	char			*leads_out;
	int32_t			*distance;
	int32_t			*shelves;
	int32_t			lowest_shelf;
	int32_t			shelved;
	t_bytes			wants;
	t_want			found;
}	t_unrolled;

bool	period_find(t_unrolled *net);
int64_t	least_turns(const t_unrolled *net);
void	exits_find(t_unrolled *net);
bool	layer_add(t_unrolled *net);
bool	refuse_size(t_unrolled *net);

bool	draw_pick(const t_unrolled *net, const t_want *want, int32_t number,
			t_draw *draw);
t_reach	draw_follow(const t_unrolled *net, const t_want *want, t_want *next);
void	draws_apply(t_unrolled *net);
void	schedule_feed(t_schedule *schedule, int32_t cell, int32_t ants);

bool	supply_find(t_unrolled *net, int32_t room, int32_t *take);
void	schedule_finish(t_schedule *schedule);

#endif
