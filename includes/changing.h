/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   changing.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef CHANGING_H
# define CHANGING_H

# include "colony.h"

/*
** The fewest turns through moving walls: a maximum flow over rooms x turns,
** grown a turn at a time until every ant has a way out. A cell is a room at the
** end of a turn, numbered turn * rooms + room, and takes five bytes.
*/

# define CHANGING_PERIOD_LIMIT 1000000
# define CHANGING_CELL_LIMIT 67108864

/*
** The ant in an ordinary cell is in room `next[cell]` a turn later; NO_ROOM
** where the cell is empty. The start and the end hold many ants, so for them
** `next` counts those that were in the start a turn before. `rush`: a direct
** tunnel takes every ant in the last turn, and there are no cells.
** `too_large`: it was refused for a limit, not because ants are trapped.
*/
typedef struct s_schedule
{
	const t_colony	*colony;
	t_graph			graph;
	int32_t			*next;
	unsigned char	*marks;
	int64_t			turns;
	int64_t			moves;
	bool			rush;
	bool			too_large;
}	t_schedule;

/* `least_turns` is a lower bound, which refuses an oversized colony early. */
typedef struct s_changing_goal
{
	int64_t	least_turns;
	bool	shows_progress;
}	t_changing_goal;

/* False, with the reason, where not all ants get out or a limit is passed. */
bool	changing_solve(t_schedule *schedule, t_io *io, const t_colony *colony,
			t_changing_goal goal);

/* How many ants go from the start, a turn earlier, into the cell. */
int32_t	schedule_fed(const t_schedule *schedule, int32_t cell);

#endif
