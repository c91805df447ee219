/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   scenario.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* A Moving AI scenario: `version 1`, and then a line for each agent. */

/* `bucket map width height x y x y distance`, as its size, start and goal. */
static bool	parse_agent(t_slice line, t_place *places)
{
	int	at;

	ft_last_field(&line);
	at = 3;
	while (at-- > 0)
	{
		if (ft_parse_number(ft_last_field(&line), &places[at].y) != FT_NUMBER_OK
			|| ft_parse_number(ft_last_field(&line), &places[at].x)
			!= FT_NUMBER_OK)
			return (false);
	}
	return (line.size > 0);
}

static bool	mark_end(const t_reading *reading, t_place place, int bit,
	const char *name)
{
	const t_maze	*maze = reading->maze;
	const char		*fault = NULL;

	if (!box_holds(box_at(0, 0, maze->width, maze->height), place.x, place.y))
		fault = "lies outside the map";
	else if (!maze_cells(maze)[place.y * maze->width + place.x])
		fault = "is a wall, so the scenario may be another map's";
	else if (maze_cells(maze)[place.y * maze->width + place.x] & bit)
		fault = "is an earlier agent's too";
	if (fault)
		return (ft_refuse_at(reading->io, reading->io->in.line,
				"the %s %l,%l %s", name, place.x, place.y, fault));
	maze_cells(maze)[place.y * maze->width + place.x] |= (uint8_t)bit;
	return (true);
}

static bool	add_agent(const t_reading *reading, t_slice line)
{
	const t_maze	*maze = reading->maze;
	t_place			places[3];

	if (!parse_agent(line, places))
		return (ft_refuse_at(reading->io, reading->io->in.line, "%q is no "
				"agent: bucket, map, width, height, start x and y, goal x and "
				"y, distance", line));
	if (places[0].x != maze->width || places[0].y != maze->height)
		return (ft_refuse_at(reading->io, reading->io->in.line, "the scenario "
				"is for a map of %l x %l, and this one is %l x %l", places[0].x,
				places[0].y, maze->width, maze->height));
	if (!mark_end(reading, places[1], CELL_START, "start"))
		return (false);
	ft_ints_push(&reading->io->pool, &reading->maze->agents,
		(int32_t)(places[1].y * maze->width + places[1].x));
	return (mark_end(reading, places[2], CELL_EXIT, "goal"));
}

/* Marks the agents' starts and goals. Those that are not wanted stay unread. */
bool	read_scenario(const t_reading *reading)
{
	const int64_t	wanted = reading->request->agents;
	t_slice			line;
	int64_t			agents;

	if (reading->request->allows_many_starts && (reading->request->given[0]
			|| reading->request->given[1]))
		return (ft_refuse(reading->io, "a scenario has its own starts and "
				"goals; leave it out to use --from and --to"));
	agents = 0;
	while ((wanted == 0 || agents < wanted) && maze_next_line(reading->io,
			&line) && add_agent(reading, line))
		agents++;
	if (agents == 0 || agents < wanted)
		ft_refuse_at(reading->io, reading->io->in.line, "the scenario ends "
			"after %n, too few for --ants %l", agents, "agent", ft_max(wanted,
				1));
	reading->maze->has_goals = reading->request->allows_many_starts;
	ft_print(&reading->maze->reading, "; a scenario of %n", agents, "agent");
	return (reading->io->error.size == 0);
}
