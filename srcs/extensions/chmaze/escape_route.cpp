/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   escape_route.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

/* Whether the frontier that ends at `last` holds the place. */
static bool	holds(const t_case *maze, const t_tile_cells *last, t_place place)
{
	t_tile_cells	cell;

	if (place.x < 0 || place.y < 0)
		return (false);
	cell = chmaze_cell(maze, place);
	while (last->cells && last->tile != cell.tile)
		last--;
	return (last->cells & cell.cells);
}

/* Moves the place back into the frontier; returns the step that it undid. */
static char	step_back(const t_case *maze, const t_tile_cells *last,
	t_place *place)
{
	static const int	east[] = {0, 0, 1, 0, -1};
	static const int	south[] = {0, 1, 0, -1, 0};
	int					way;

	way = 0;
	while (way < 4 && !holds(maze, last,
			place_at(place->x - east[way], place->y - south[way])))
		way++;
	*place = place_at(place->x - east[way], place->y - south[way]);
	return (".SENW"[way]);
}

/* Walks back from the exit through the frontiers, the latest first. */
static void	trace_route(t_escape *escape, t_pool *pool, const t_case *maze)
{
	const t_tile_cells	*entries = (const t_tile_cells *)escape->frontier.data;
	t_place				place;
	size_t				end;
	int64_t				step;

	escape->route.size = 0;
	ft_bytes_extend(pool, &escape->route, escape->steps);
	place = place_at(maze->columns - 1, maze->rows - 1);
	end = escape->frontier.size / sizeof(t_tile_cells);
	step = escape->steps;
	while (step-- > 0)
	{
		escape->route.data[step] = step_back(maze, entries + --end, &place);
		while (entries[end].cells)
			end--;
	}
}

void	chmaze_solve(t_escape *escape, t_pool *pool, t_case *maze)
{
	if (is_narrow(maze))
		solve_narrow(escape, pool, maze);
	else
		solve_by_tiles(escape, pool, maze);
	if (escape->keeps_route && escape->steps != CHMAZE_NO_ESCAPE)
		trace_route(escape, pool, maze);
}

void	chmaze_print(const t_escape *escape, const t_case *maze, t_writer *out)
{
	ft_print(out, "Case %l: Luke and Leia ", maze->number);
	if (escape->steps == CHMAZE_NO_ESCAPE)
		ft_print(out, "cannot escape.\n");
	else
		ft_print(out, "can escape in %l steps.\n", escape->steps);
	if (escape->steps != CHMAZE_NO_ESCAPE && escape->keeps_route)
		ft_print(out, "%v\n", ft_slice(escape->route.data, escape->steps));
}
