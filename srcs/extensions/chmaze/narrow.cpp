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
	t_patch			*patch;

	if (!(maze->tiles.data[bit / 8] >> bit % 8 & 1) && escape->steps > 0)
		return ;
	((uint8_t *)maze->tiles.data)[bit / 8] &= ~(1 << bit % 8);
	patch = (t_patch *)ft_bytes_extend(pool, &escape->patches, sizeof(*patch));
	patch->tile = cell;
	patch->cells = 1;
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
	const t_patch	*patches = (const t_patch *)escape->patches.data;
	size_t			at;

	at = escape->patches.size / sizeof(t_patch);
	while (at > first && patches[at - 1].tile != maze->area - 1)
		at--;
	return (at > first);
}

/*
** Takes the frontier from `first` on a step further; returns the new `first`.
*/
static size_t	advance(t_escape *escape, t_pool *pool, t_case *maze,
	size_t first)
{
	const size_t	end = escape->patches.size / sizeof(t_patch);
	t_patch			*patches;

	escape->steps++;
	ft_zero(ft_bytes_extend(pool, &escape->patches, sizeof(t_patch)),
		sizeof(t_patch));
	while (first < end)
		step_from(escape, pool, maze,
			((t_patch *)escape->patches.data)[first++].tile);
	if (escape->keeps_route)
		return (end + 1);
	patches = (t_patch *)escape->patches.data;
	escape->patches.size -= end * sizeof(t_patch);
	first = 0;
	while (++first < escape->patches.size / sizeof(t_patch))
		patches[first] = patches[end + first];
	return (1);
}

void	solve_narrow(t_escape *escape, t_pool *pool, t_case *maze)
{
	size_t	first;

	escape->steps = 0;
	escape->patches.size = 0;
	ft_zero(ft_bytes_extend(pool, &escape->patches, sizeof(t_patch)),
		sizeof(t_patch));
	reach_cell(escape, pool, maze, 0);
	first = 1;
	while (first * sizeof(t_patch) < escape->patches.size && !holds_exit(escape,
			maze, first))
		first = advance(escape, pool, maze, first);
	if (first * sizeof(t_patch) == escape->patches.size)
		escape->steps = CHMAZE_NO_ESCAPE;
	escape->patches.size = (first - 1) * sizeof(t_patch);
}
