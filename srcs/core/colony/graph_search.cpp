/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   graph_search.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/graph.h"

/* Where b stands among the neighbours of a, sorted by number; or NO_ARC. */
int32_t	graph_arc(const t_graph *graph, int32_t a, int32_t b)
{
	int32_t	low;
	int32_t	high;
	int32_t	middle;

	low = graph->first[a];
	high = graph->first[a + 1];
	while (low < high)
	{
		middle = low + (high - low) / 2;
		if (graph->to[middle] == b)
			return (middle);
		if (graph->to[middle] < b)
			low = middle + 1;
		else
			high = middle;
	}
	return (NO_ARC);
}

bool	graph_links(const t_graph *graph, int32_t a, int32_t b)
{
	return (graph_arc(graph, a, b) != NO_ARC);
}
