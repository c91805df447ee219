/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   narrow.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:29:00 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:29:00 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

/* A narrow case has no wide frontier to move by words, so it goes by cells. */

/* The cell is listed if it is open, and then becomes a wall. */
static void	reach_cell(t_escape *escape, t_pool *pool, t_case *maze,
	int64_t cell)
{
	const int64_t	bit = escape->steps % maze->patterns * maze->area + cell;
	t_tile_cells	*entry;

	if (!(maze->tiles.data[bit / 8] >> bit % 8 & 1) && escape->steps > 0)
		return ;
	((uint8_t *)maze->tiles.data)[bit / 8] &= ~(1 << bit % 8);
	entry = (t_tile_cells *)ft_bytes_extend(pool, &escape->frontier,
			sizeof(*entry));
	entry->tile = cell;
	entry->cells = 1;
}

static void	step_from(t_escape *escape, t_pool *pool, t_case *maze,
	int64_t cell)
{
	reach_cell(escape, pool, maze, cell);
	if (cell >= maze->columns)
		reach_cell(escape, pool, maze, cell - maze->columns);
	if (cell + maze->columns < maze->area)
		reach_cell(escape, pool, maze, cell + maze->columns);
	if (cell % maze->columns > 0)
		reach_cell(escape, pool, maze, cell - 1);
	if (cell % maze->columns < maze->columns - 1)
		reach_cell(escape, pool, maze, cell + 1);
}

static bool	holds_exit(const t_escape *escape, const t_case *maze, size_t first)
{
	const t_tile_cells	*entries = (const t_tile_cells *)escape->frontier.data;
	size_t				at;

	at = escape->frontier.size / sizeof(t_tile_cells);
	while (at > first && entries[at - 1].tile != maze->area - 1)
		at--;
	return (at > first);
}

/* Takes the frontier from `first` on one step; returns the new `first`. */
static size_t	advance(t_escape *escape, t_pool *pool, t_case *maze,
	size_t first)
{
	const size_t	end = escape->frontier.size / sizeof(t_tile_cells);
	t_tile_cells	*entries;

	escape->steps++;
	ft_zero(ft_bytes_extend(pool, &escape->frontier, sizeof(t_tile_cells)),
		sizeof(t_tile_cells));
	while (first < end)
		step_from(escape, pool, maze,
			((t_tile_cells *)escape->frontier.data)[first++].tile);
	if (escape->keeps_route)
		return (end + 1);
	entries = (t_tile_cells *)escape->frontier.data;
	escape->frontier.size -= end * sizeof(t_tile_cells);
	first = 0;
	while (++first < escape->frontier.size / sizeof(t_tile_cells))
		entries[first] = entries[end + first];
	return (1);
}

void	solve_narrow(t_escape *escape, t_pool *pool, t_case *maze)
{
	size_t	first;

	escape->steps = 0;
	escape->frontier.size = 0;
	ft_zero(ft_bytes_extend(pool, &escape->frontier, sizeof(t_tile_cells)),
		sizeof(t_tile_cells));
	reach_cell(escape, pool, maze, 0);
	first = 1;
	while (first * sizeof(t_tile_cells) < escape->frontier.size
		&& !holds_exit(escape, maze, first))
		first = advance(escape, pool, maze, first);
	if (first * sizeof(t_tile_cells) == escape->frontier.size)
		escape->steps = CHMAZE_NO_ESCAPE;
	escape->frontier.size = (first - 1) * sizeof(t_tile_cells);
}
