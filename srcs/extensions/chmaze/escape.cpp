/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   escape.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

#define WEST_EDGE 0x0101010101010101
#define EAST_EDGE 0x8080808080808080

/* Lists the tile when it is first reached, with no branch to mispredict. */
static inline void	reach(t_sweep *sweep, int64_t tile, uint64_t cells)
{
	const uint64_t	before = sweep->reached[tile];
	const uint64_t	after = before | (cells & sweep->open[tile]);

	sweep->reached[tile] = after;
	sweep->live[sweep->count] = (int32_t)tile;
	sweep->count += (before == 0) & (after != 0);
}

/* Every way that the frontier's cells can go, in their tiles and over edges. */
static size_t	expand(t_sweep sweep, const t_tile_cells *entry,
	const t_tile_cells *end, int64_t stride)
{
	uint64_t	cells;
	int64_t		tile;

	while (entry < end)
	{
		cells = entry->cells;
		tile = entry++->tile;
		reach(&sweep, tile - stride, cells << 56);
		reach(&sweep, tile - 1, (cells & WEST_EDGE) << 7);
		reach(&sweep, tile, cells | cells << 8 | cells >> 8
			| (cells & ~EAST_EDGE) << 1 | (cells & ~WEST_EDGE) >> 1);
		reach(&sweep, tile + 1, (cells & EAST_EDGE) >> 7);
		reach(&sweep, tile + stride, cells >> 56);
	}
	return (sweep.count);
}

/* Makes the cells that were reached the new frontier; returns its start. */
static const t_tile_cells	*gather(t_escape *escape, t_pool *pool,
		const t_sweep *sweep)
{
	t_tile_cells	*entries;
	size_t			at;

	if (!escape->keeps_route)
		escape->frontier.size = 0;
	entries = (t_tile_cells *)ft_bytes_extend(pool, &escape->frontier,
			(sweep->count + 1) * sizeof(t_tile_cells));
	entries->tile = 0;
	entries++->cells = 0;
	at = 0;
	while (at < sweep->count)
	{
		entries[at].tile = sweep->live[at];
		entries[at].cells = sweep->reached[sweep->live[at]];
		sweep->open[sweep->live[at]] &= ~entries[at].cells;
		sweep->reached[sweep->live[at++]] = 0;
	}
	return (entries);
}

/* Step 0 reaches the north-west corner, walled or not. */
static t_sweep	first_sweep(t_escape *escape, t_pool *pool, const t_case *maze)
{
	const size_t	size = (maze->area + 2 * maze->stride) * sizeof(uint64_t);
	t_sweep			sweep;

	escape->frontier.size = 0;
	escape->reached.size = 0;
	ft_zero(ft_bytes_extend(pool, &escape->reached, size), size);
	ft_ints_reserve(pool, &escape->live, maze->area + 1);
	sweep.open = chmaze_pattern(maze, 0);
	sweep.reached = (uint64_t *)escape->reached.data + maze->stride;
	sweep.live = escape->live.at;
	sweep.reached[0] = 1;
	sweep.live[0] = 0;
	sweep.count = 1;
	return (sweep);
}

/* Only live tiles are touched, so a long winding maze costs its steps. */
void	solve_by_tiles(t_escape *escape, t_pool *pool, t_case *maze)
{
	const t_tile_cells	goal = chmaze_cell(maze,
			place_at(maze->columns - 1, maze->rows - 1));
	const t_tile_cells	*frontier;
	const t_tile_cells	*end;
	t_sweep				sweep;

	sweep = first_sweep(escape, pool, maze);
	escape->steps = 0;
	while (sweep.count > 0 && !(sweep.reached[goal.tile] & goal.cells))
	{
		frontier = gather(escape, pool, &sweep);
		end = frontier + sweep.count;
		sweep.open += maze->area;
		if (sweep.open == chmaze_pattern(maze, maze->patterns))
			sweep.open = chmaze_pattern(maze, 0);
		sweep.count = 0;
		sweep.count = expand(sweep, frontier, end, maze->stride);
		escape->steps++;
	}
	if (sweep.count == 0)
		escape->steps = CHMAZE_NO_ESCAPE;
}
