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

/* The line is not compared, since lines move as the map shrinks. */
static bool	is_same_error(const t_error *a, const t_error *b)
{
	return (a->kind == b->kind
		&& ft_equal(ft_written(&a->words), ft_written(&b->words)));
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
		&& is_same_error(&small->map.error, &original->map.error)
		&& is_same_error(&small->map.warning, &original->map.warning)
		&& (!has_direct_tunnel(&small->map.colony)
			|| has_direct_tunnel(&original->map.colony)));
}
