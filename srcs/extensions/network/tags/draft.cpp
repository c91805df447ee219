/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   draft.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/network.h"

static t_tag_values	*values_at(t_bytes *list, t_pool *pool, int32_t index)
{
	const size_t	size = ((size_t)index + 1) * sizeof(t_tag_values);
	const size_t	more = size - (size_t)ft_min(size, list->size);

	ft_zero(ft_bytes_extend(pool, list, more), more);
	return ((t_tag_values *)list->data + index);
}

t_tag_values	*draft_room(t_draft *draft, t_pool *pool, int32_t room)
{
	return (values_at(&draft->rooms, pool, room));
}

t_tag_values	*draft_tunnel(t_draft *draft, t_pool *pool, int32_t tunnel)
{
	return (values_at(&draft->tunnels, pool, tunnel));
}

bool	draft_is_empty(const t_draft *draft)
{
	return (draft->rooms.size + draft->tunnels.size == 0);
}
