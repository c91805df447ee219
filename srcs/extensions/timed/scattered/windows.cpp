/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   windows.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

t_window	window_of(int32_t room, int32_t first, int32_t last, int32_t parent)
{
	t_window	window;

	window.room = room;
	window.first = first;
	window.last = last;
	window.parent = parent;
	return (window);
}

/* Whether to be in the room at the horizon is what the search is after. */
bool	is_finish(const t_stay_search *search, int32_t room)
{
	if (search->is_probing)
		return (leads_out(search->timed, room, search->horizon));
	return (search->nearest[room] == 0);
}

/* An ant that is in the room any later cannot finish in time. */
int32_t	deadline_in(const t_stay_search *search, int32_t room)
{
	if (search->is_probing)
		return (search->horizon);
	return (search->horizon - search->nearest[room]);
}

/* The horizon is longer than any ant needs for walking. */
bool	is_spent_in_queues(const t_stay_search *search)
{
	return (search->horizon > search->width);
}
