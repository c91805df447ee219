/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   push_relabel.h                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:37:09 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:37:09 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PUSH_RELABEL_H
# define PUSH_RELABEL_H

# include "search.h"

/*
** Where thousands of paths have one length, the trees are regrown for each. So
** once a length has cost a few passes over the network, the rest of its paths
** are found together, as a maximum matching of the tight arcs.
**
** That is done by push-relabel, on a copy of the matching. Each IN half has a
** label, which is at most its distance from an unmatched one. An active OUT
** half, one without a mate, takes its neighbour of the lowest label, whose old
** mate becomes active. Where the copy then differs from the matching, from a
** root to a root, is an augmenting path.
*/

/* The label of a half that leads to no unmatched one. */
# define NO_WAY INT32_MAX

/*
** `tight` and `mates` are by the kind of half that they lead from. `queue` is
** for measuring the labels anew, which is due after `pushes_left`.
*/
typedef struct s_matcher
{
	t_search	*search;
	t_graph		tight[2];
	int32_t		*mates[2];
	int32_t		*labels;
	t_ints		active;
	t_ints		queue;
	int32_t		pushes_left;
}	t_matcher;

/* Dissolves every tree and lists the tight arcs. The first push labels them. */
void	matcher_open(t_matcher *matcher, t_search *search);
void	matcher_run(t_matcher *matcher);

#endif
