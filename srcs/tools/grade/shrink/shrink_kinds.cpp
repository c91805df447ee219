/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   shrink_kinds.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "shrink.h"

/* A reason without its `line 7: `, since lines move as the map shrinks. */
static t_slice	cause_of(const t_writer *reason)
{
	const t_slice	text = ft_written(reason);

	if (ft_starts(text, "line "))
		return (ft_drop(text, ft_find(text, ':')));
	return (text);
}

static bool	has_direct_tunnel(const t_colony *colony)
{
	size_t	at;

	at = 0;
	while (at < colony->tunnels.count
		&& !(colony_is_terminal(colony, colony->tunnels.at[at])
			&& colony_is_terminal(colony, colony->tunnels.at[at + 1])))
		at += 2;
	return (at < colony->tunnels.count);
}

/*
** A valid map stays valid, and an invalid one keeps its cause. None gains a
** direct tunnel, on which solvers differ: the failure would be another one.
*/
bool	is_same_kind_of_map(const t_judgement *small,
	const t_judgement *original)
{
	return (small->verdict.solvable == original->verdict.solvable
		&& ft_equal(cause_of(&small->map.error), cause_of(&original->map.error))
		&& ft_equal(cause_of(&small->map.warning),
			cause_of(&original->map.warning))
		&& (!has_direct_tunnel(&small->map.colony)
			|| has_direct_tunnel(&original->map.colony)));
}
