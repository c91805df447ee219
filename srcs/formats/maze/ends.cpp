/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ends.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "formats.h"

static const char *const	g_ends[] = {"start", "end"};

/* Makes the cell the only start (0) or the only exit (1). */
bool	end_place(t_maze *maze, t_io *io, int end, t_place place)
{
	const char	bit = (char)(CELL_START << end);
	size_t		cell;

	if (place.x >= maze->width || place.y >= maze->height)
		return (ft_refuse(io, "the %s %l,%l lies outside the maze of %l x %l; "
				"--from and --to count from 0,0", g_ends[end], place.x, place.y,
				maze->width, maze->height));
	cell = maze->cells.size;
	while (cell-- > 0)
		maze->cells.data[cell] = (char)(maze->cells.data[cell] & ~bit);
	cell = place.y * maze->width + place.x;
	if (!(maze->cells.data[cell] & CELL_FLOOR))
		return (ft_refuse(io, "the %s %l,%l is a wall; --from and --to take a "
				"column, then a row", g_ends[end], place.x, place.y));
	maze->cells.data[cell] = (char)(maze->cells.data[cell] | bit);
	return (true);
}

static int64_t	count_cells(const t_maze *maze, int bits)
{
	int64_t	count;
	size_t	cell;

	count = 0;
	cell = 0;
	while (cell < maze->cells.size)
		count += (maze->cells.data[cell++] & bits) == bits;
	return (count);
}

/* One opening serves for one missing end; two serve in reading order. */
static bool	use_openings(t_maze *maze, t_io *io, const bool *missing,
		bool given)
{
	t_openings		openings;
	const t_ints	*exit;
	size_t			at;

	openings_find(&openings, &io->pool, maze);
	if (openings.count != missing[0] + missing[1]
		&& !(given && openings.count == 2))
		return (ft_refuse(io, "no %s is marked, and the free openings in the "
				"border number %l, not %d; give the ends with --from X,Y and "
				"--to X,Y", g_ends[!missing[0]], openings.count,
				missing[0] + missing[1]));
	if (missing[0])
		maze->cells.data[openings.cells[0].at[0]] |= CELL_START;
	exit = openings.cells + openings.count - 1;
	at = 0;
	while (missing[1] && at < exit->count)
		maze->cells.data[exit->at[at++]] |= CELL_EXIT;
	return (true);
}

/* Each end is the option's, else the marked one, else an opening. */
bool	ends_settle(t_maze *maze, t_io *io, const t_maze_request *request)
{
	bool	missing[2];
	int64_t	starts;

	if ((request->given[0] && !end_place(maze, io, 0, request->ends[0]))
		|| (request->given[1] && !end_place(maze, io, 1, request->ends[1])))
		return (false);
	starts = count_cells(maze, CELL_START);
	if (starts > 1)
		return (ft_refuse(io,
				"the maze has %l starts; pick one with --from X,Y", starts));
	if (count_cells(maze, CELL_START | CELL_EXIT) > 0)
		return (ft_refuse(io, "the start is also the end; part them with "
				"--from X,Y or --to X,Y"));
	missing[0] = starts == 0;
	missing[1] = count_cells(maze, CELL_EXIT) == 0;
	if (!missing[0] && !missing[1])
		return (true);
	return (use_openings(maze, io, missing, request->given[0]
			|| request->given[1]));
}
