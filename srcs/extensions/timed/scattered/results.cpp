/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   results.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/*
** What a failed search has reached of an ant's way is a first part. So each ant
** but the one that failed has one toll: just past that, or where its way
** begins.
*/
void	tolls_from_marks(t_tolls *tolls, const t_stay_search *search)
{
	const t_stay	*stay;
	int32_t			room;

	tolls->room_turns.size = 0;
	room = search->colony->rooms;
	while (room-- > 0)
	{
		stay = first_stay(&search->lines, room);
		while (stay <= last_stay(&search->lines, room))
		{
			if (stay->from != WALL && stay->reached < stay->last
				&& (stay->reached >= stay->first - 1
					|| stay->from == FROM_NOWHERE
					|| stay->from == search->colony->start))
				toll_add(tolls, search->timed, room, ft_max(stay->first,
						stay->reached + 1));
			stay++;
		}
	}
}

/*
** A flow lets two ants swap, and the rules do not. They are alike, so both
** wait.
*/
static bool	is_move(const t_stay_search *search, int32_t room,
	const t_stay *stay)
{
	const t_stay	*other;

	if (stay->from < 0 || stay->from == room)
		return (false);
	other = stay_at(&search->lines, stay->from, stay->first);
	return (other->first != stay->first || other->from != room);
}

void	list_moves(t_bytes *moves, const t_stay_search *search)
{
	const t_stay	*stay;
	t_timed_move	move;

	moves->size = 0;
	ft_bytes_add(search->pool, moves, ft_slice(search->arrivals.data,
			search->arrivals.size));
	move.to = 0;
	while (move.to < search->colony->rooms)
	{
		stay = first_stay(&search->lines, move.to);
		while (stay++ < last_stay(&search->lines, move.to))
		{
			move.turn = stay->first;
			move.from = stay->from;
			if (is_move(search, move.to, stay))
				*(t_timed_move *)ft_bytes_extend(search->pool, moves,
					sizeof(move)) = move;
		}
		move.to++;
	}
}
