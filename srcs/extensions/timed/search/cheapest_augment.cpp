/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cheapest_augment.cpp                               :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cheapest.h"

/*
** A sender that is its own head was empty, and one that is its parent cancels.
*/
void	cheapest_augment(t_cheapest *search)
{
	const t_label	*label;
	t_vertex		sender;
	int32_t			node;

	node = search->supply;
	while (node != NO_NODE)
	{
		label = search->labels + node;
		sender = vertex_of_node(search, label->sender);
		if (node != search->supply && node != label->sender)
			flow_remove(search->net, sender, vertex_of_node(search, node).room);
		node = label->parent;
		if (node == NO_NODE)
			flow_add(search->net, sender, FINISHED);
		else if (node != label->sender)
			flow_add(search->net, sender, vertex_of_node(search, node).room);
	}
	search->labels[search->supply].distance = UNREACHABLE;
	while (search->stack.count > 0 && search->level == 0)
		search->labels[search->stack.at[--search->stack.count]].distance
			= UNTRIED;
	search->stack.count = 0;
	search->is_stale = true;
}
