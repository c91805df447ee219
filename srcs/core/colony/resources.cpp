/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   resources.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/zones.h"

int32_t	colony_resources(const t_colony *colony)
{
	if (!colony->flyin)
		return (colony->rooms);
	return (colony->rooms + (int32_t)(colony->tunnels.count / 2));
}

int32_t	resource_capacity(const t_colony *colony, int32_t resource)
{
	if (colony_is_terminal(colony, resource))
		return (UNLIMITED);
	if (!colony->flyin)
		return (1);
	if (resource < colony->rooms)
		return (colony_zone(colony, resource).capacity);
	return (colony->flyin->link_capacities.at[resource - colony->rooms]);
}

int32_t	link_resource(const t_colony *colony, int32_t a, int32_t b)
{
	const int32_t	link = colony_find_link(colony, a, b);

	if (link == NO_LINK)
		return (NO_LINK);
	return (colony->rooms + link);
}

const int32_t	*resource_ends(const t_colony *colony, int32_t resource)
{
	return (colony->tunnels.at + 2 * (size_t)(resource - colony->rooms));
}

void	resource_put(t_writer *out, const t_colony *colony, int32_t resource)
{
	const int32_t	*ends;

	if (resource < colony->rooms)
	{
		ft_put(out, colony_name(colony, resource));
		return ;
	}
	ends = resource_ends(colony, resource);
	ft_print(out, "%v-%v", colony_name(colony, ends[0]), colony_name(colony,
			ends[1]));
}
