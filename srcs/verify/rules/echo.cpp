/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   echo.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "echo.h"

/* What differs between an echoed room and the true one; NULL for nothing. */
static const char	*difference(const t_colony *echo, int32_t room,
	const t_colony *colony, int32_t found)
{
	if (colony_place(echo, room).x != colony_place(colony, found).x
		|| colony_place(echo, room).y != colony_place(colony, found).y)
		return ("other coordinates");
	if (!ft_equal(colony_cycle(echo, room), colony_cycle(colony, found)))
		return ("another ##cycle");
	if (colony->is_directed
		&& (colony_closing(echo, room) != colony_closing(colony, found)
			|| colony_ants_in(echo, room) != colony_ants_in(colony, found)
			|| colony_is_exit(echo, room) != colony_is_exit(colony, found)))
		return ("other tags");
	if (colony_has_ant(echo, room) != colony_has_ant(colony, found)
		|| colony_is_goal(echo, room) != colony_is_goal(colony, found))
		return ("other ##ant or ##goal commands");
	if (!colony_has_tags(colony))
		return (NULL);
	if (room_tags(echo, room)->kind != room_tags(colony, found)->kind)
		return ("another zone type");
	if (room_tags(echo, room)->capacity != room_tags(colony, found)->capacity)
		return ("another capacity");
	return (NULL);
}

/* Finds each echoed room among the true ones; the order is free. */
static bool	match_rooms(const t_checker *checker, const t_colony *echo,
	int32_t *true_room)
{
	const t_colony	*colony = checker->colony;
	const char		*differs;
	t_slice			name;
	int32_t			room;

	room = 0;
	while (room < echo->rooms)
	{
		name = colony_name(echo, room);
		true_room[room] = names_find(colony->names, name);
		if (true_room[room] == NO_ROOM)
			return (error_set(checker->error, ERROR_INVALID,
					"echo: the map has no %s %q", checker->nouns->room, name));
		differs = difference(echo, room, colony, true_room[room]);
		if (differs)
			return (error_set(checker->error, ERROR_INVALID,
					"echo: %q has %s in the map", name, differs));
		room++;
	}
	return (true);
}

static bool	lacks_no_room(const t_checker *checker, const t_colony *echo)
{
	const t_colony	*colony = checker->colony;
	int32_t			room;

	room = 0;
	while (room < colony->rooms)
	{
		if (names_find(echo->names, colony_name(colony, room)) == NO_ROOM)
			return (error_set(checker->error, ERROR_INVALID,
					"echo: the %s %q is missing", checker->nouns->room,
					colony_name(colony, room)));
		room++;
	}
	return (true);
}

/*
** The rooms' ants and goals must have matched first: only then does the echo
** have a start, or an end, wherever the map has one.
*/
static bool	has_true_ends(const t_checker *checker, const t_colony *echo,
	const int32_t *true_room)
{
	const t_colony	*colony = checker->colony;

	if (colony->is_directed)
		return (true);
	if ((colony->start == NO_ROOM || true_room[echo->start] == colony->start)
		&& (colony->end == NO_ROOM || true_room[echo->end] == colony->end))
		return (true);
	if (colony->start == NO_ROOM || colony->end == NO_ROOM)
		return (error_set(checker->error, ERROR_INVALID, "echo: "
				"the map has its ##start or ##end on %q", colony_name(colony,
					(int32_t)ft_max(colony->start, colony->end))));
	return (error_set(checker->error, ERROR_INVALID, "echo: the "
			"map goes from %q to %q", colony_name(colony, colony->start),
			colony_name(colony, colony->end)));
}

bool	check_echo(const t_checker *checker, const t_colony *echo)
{
	const t_colony	*colony = checker->colony;
	int32_t			*true_room;

	if (echo->ants != colony->ants)
		return (error_set(checker->error,
				ERROR_INVALID, "echo: %l %ss, where the map has %l", echo->ants,
				checker->nouns->ant, colony->ants));
	if (echo->is_directed != colony->is_directed)
		return (error_set(checker->error, ERROR_INVALID,
				"echo: only one of it and the map has tags"));
	true_room = (int32_t *)ft_alloc(checker->pool, echo->rooms,
			sizeof(int32_t));
	if (!match_rooms(checker, echo, true_room) || !lacks_no_room(checker, echo))
		return (false);
	return (has_true_ends(checker, echo, true_room)
		&& check_echoed_links(checker, echo, true_room));
}
