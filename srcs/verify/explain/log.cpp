/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   log.cpp                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "explainer.h"

/* An ant that has left the start, and did not move in the last turn, waited. */
static void	note_waiting(t_explainer *explainer, const t_ant_history *history,
	int32_t ant, int32_t turn)
{
	t_waiting	*waiting;

	waiting = &explainer->waiting;
	if (history->departure == 0 || history->last_move == turn - 1)
		return ;
	if (waiting->turns == 0 || history->last_move + 1 < waiting->first.turn)
	{
		waiting->first.turn = history->last_move + 1;
		waiting->first.ant = ant;
		waiting->first.room = walk_at(explainer, history->walk)->room;
	}
	waiting->turns += turn - 1 - history->last_move;
}

/*
** A takeoff, which the log gives a negative room, is a move but adds no room to
** the walk.
*/
static void	note_move(t_explainer *explainer, t_ant_history *history,
	int32_t room, int32_t turn)
{
	t_walk_node	*route;

	if (history->departure == 0)
		history->departure = turn;
	history->last_move = turn;
	if (room < 0)
		return ;
	history->walk = walk_extend(explainer, history->walk, room);
	if (room != explainer->colony->end)
		return ;
	route = walk_at(explainer, history->walk);
	route->ants++;
	route->last_arrival = turn;
	explainer->last_arrival = turn;
	route->last_departure = (int32_t)ft_max(route->last_departure,
			history->departure);
}

/* The log holds an ant and a room for each move, and a 0 after each turn. */
void	walks_from_log(t_explainer *explainer, const t_log *log)
{
	const int32_t	*entry = log->entries.at;
	t_ant_history	*ants;
	int32_t			turn;
	int32_t			ant;

	ants = (t_ant_history *)ft_alloc_zero(explainer->pool,
			explainer->colony->ants + 1, sizeof(t_ant_history));
	turn = 1;
	while (entry < log->entries.at + log->legal)
	{
		ant = *entry++;
		if (ant == 0)
			turn++;
		else
		{
			note_waiting(explainer, ants + ant, ant, turn);
			note_move(explainer, ants + ant, *entry++, turn);
		}
	}
	ft_free(explainer->pool, ants);
}
