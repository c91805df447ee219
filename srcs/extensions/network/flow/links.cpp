/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   links.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "layout.h"

/* A turn is two nodes, and a passage joins the second of one to a first. */
static void	add_links(t_layout *layout, int32_t index)
{
	const t_passage	*passage = layout->passages + index;
	t_link			*link;

	link = layout->links + --layout->first_link[2 * passage->from + FORWARD];
	link->room = passage->to;
	link->passage = index;
	link->side = FORWARD;
	link->shift = 2 * passage->way.transit - 1;
	link = layout->links + --layout->first_link[2 * passage->to + BACKWARD];
	link->room = passage->from;
	link->passage = index;
	link->side = BACKWARD;
	link->shift = 1 - 2 * passage->way.transit;
}

/* A counting sort. */
void	layout_link(t_layout *layout)
{
	int32_t	*first;
	int32_t	at;

	first = (int32_t *)ft_alloc_zero(layout->pool, 2 * layout->rooms + 1,
			sizeof(int32_t));
	layout->first_link = first;
	layout->links = (t_link *)ft_alloc(layout->pool, layout->passage_count,
			2 * sizeof(t_link));
	at = layout->passage_count;
	while (at-- > 0)
	{
		first[2 * layout->passages[at].from + FORWARD]++;
		first[2 * layout->passages[at].to + BACKWARD]++;
	}
	at = 0;
	while (at++ < 2 * layout->rooms)
		first[at] += first[at - 1];
	at = layout->passage_count;
	while (at-- > 0)
		add_links(layout, at);
}
