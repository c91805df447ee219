/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ends.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grid.h"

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
				"--to X,Y", end_name(!missing[0]), openings.count, missing[0]
				+ missing[1]));
	if (missing[0])
		maze_cells(maze)[openings.cells[0].at[0]] |= CELL_START;
	exit = openings.cells + openings.count - 1;
	at = 0;
	while (missing[1] && at < exit->count)
		maze_cells(maze)[exit->at[at++]] |= CELL_EXIT;
	maze->warning_is_hint = missing[0] && missing[1] && maze->warning.size == 0;
	if (maze->warning_is_hint)
		ft_put(&maze->warning, ft_written(&maze->hint));
	return (true);
}

static void	note_end(const t_reading *reading, int end, bool is_opening)
{
	const t_place	asked = reading->request->ends[end];
	const char		*origin;
	t_maze			*maze;
	int32_t			cell;

	maze = reading->maze;
	cell = first_cell(maze, CELL_START << end);
	origin = "from the file";
	if (is_opening)
		origin = "an opening";
	if (reading->request->given[end])
		origin = "as given";
	ft_print(&maze->reading, "; %s %l,%l (%s)", end_name(end),
		cell % maze->width, cell / maze->width, origin);
	if (reading->request->given[end] && maze->warning.size == 0
		&& !maze_holds(maze, asked.x, asked.y))
		ft_print(&maze->warning, "the %s %l,%l is in the margin, so it is "
			"moved to the nearest opening", end_name(end), asked.x, asked.y);
}

/* With no marked exit, their ants leave by every opening. */
static bool	settle_many_starts(const t_reading *reading, bool lacks_exit)
{
	t_maze	*maze;

	maze = reading->maze;
	if (!reading->request->allows_many_starts)
		return (ft_refuse(reading->io, "the maze has %l starts; pick one with "
				"--from X,Y, or give each an ant with lem-in convert",
				count_cells(maze, CELL_START)));
	if (lacks_exit)
		border_mark(maze, CELL_OPENING, CELL_START, CELL_EXIT);
	if (first_cell(maze, CELL_EXIT) == NO_ROOM)
		return (ft_refuse(reading->io, "no end is marked, and the border has "
				"no opening; give one with --to X,Y"));
	if (!maze->has_goals && count_cells(maze, CELL_START | CELL_EXIT) > 0)
		return (ft_refuse(reading->io,
				"a start is also the end; part them with --to X,Y"));
	ft_print(&maze->reading, "; %n", count_cells(maze, CELL_START), "start");
	return (true);
}

/* Each end is the option's, else the marked one, else an opening. */
bool	ends_settle(const t_reading *reading)
{
	const t_maze_request	*request = reading->request;
	t_maze					*maze;
	bool					missing[2];

	maze = reading->maze;
	if ((request->given[0] && !end_place(maze, reading->io, 0,
				request->ends[0])) || (request->given[1]
			&& !end_place(maze, reading->io, 1, request->ends[1])))
		return (false);
	missing[0] = first_cell(maze, CELL_START) == NO_ROOM;
	missing[1] = first_cell(maze, CELL_EXIT) == NO_ROOM;
	if (maze->has_goals || (!missing[0] && count_cells(maze, CELL_START) > 1))
		return (settle_many_starts(reading, missing[1]));
	if ((missing[0] || missing[1]) && !use_openings(maze, reading->io, missing,
			request->given[0] || request->given[1]))
		return (false);
	maze->start = first_cell(maze, CELL_START);
	if (maze_cells(maze)[maze->start] & CELL_EXIT)
		return (ft_refuse(reading->io, "the start is also the end; part them "
				"with --from X,Y or --to X,Y"));
	note_end(reading, 0, missing[0]);
	note_end(reading, 1, missing[1]);
	return (true);
}
