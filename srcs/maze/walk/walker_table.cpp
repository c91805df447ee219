/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walker_table.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walking.h"

/* In the order of t_walker. */
static const t_walker_row	g_walkers[] = {
{"shortest", walk_shortest},
{"tremaux", walk_tremaux},
{"left-hand", walk_left_hand},
{"right-hand", walk_right_hand},
{"dead-end-filling", walk_filling},
{"random-mouse", walk_random_mouse}
};

const char	*walker_name(t_walker walker)
{
	return (g_walkers[walker].name);
}

t_walker	walker_named(t_slice name)
{
	int	walker;

	walker = 0;
	while (walker < WALKER_COUNT && !ft_is(name, g_walkers[walker].name))
		walker++;
	return ((t_walker)walker);
}

void	walker_run(t_walker walker, const t_passages *passages, t_trail *trail)
{
	ft_zero(trail, sizeof(*trail));
	trail->marks = (uint8_t *)ft_alloc_zero(passages->pool, passages->places,
			1);
	g_walkers[walker].walk(passages, trail);
}
