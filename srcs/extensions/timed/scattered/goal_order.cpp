/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   goal_order.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "horizons.h"

/*
** In the map's order, ants would take the goals of those listed next, and push
** them ever further off. A fixed shuffle keeps the output the same.
*/
void	shuffle_equally_far(int64_t *origins, int64_t count)
{
	t_random	random;
	int64_t		first;
	int64_t		at;
	int64_t		other;
	int64_t		origin;

	random.state = 1;
	first = 0;
	at = 0;
	while (++at < count)
	{
		origin = origins[at];
		if (origin_distance(origin) != origin_distance(origins[first]))
			first = at;
		other = first + ft_random_below(&random, at - first + 1);
		origins[at] = origins[other];
		origins[other] = origin;
	}
}

/*
** The farthest ants have the least time to spare, so they choose first. Once a
** horizon is too short for some, they may be queueing. Then the nearest go
** first, or each would have to divert all before it.
*/
void	order_waiting_ants(t_horizons *horizons, int64_t count)
{
	const bool	may_queue = horizons->done > 0
		|| is_spent_in_queues(&horizons->search);
	int64_t		*first;
	int64_t		*last;
	int64_t		origin;

	first = horizons->origins + horizons->done;
	last = horizons->origins + count - 1;
	if ((origin_distance(*first) < origin_distance(*last)) == may_queue)
		return ;
	while (first < last)
	{
		origin = *first;
		*first++ = *last;
		*last-- = origin;
	}
}
