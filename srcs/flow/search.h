/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   search.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SEARCH_H
# define SEARCH_H

# include "flow.h"

/*
** Routes as a matching. Each node has an OUT half and an IN half. OUT is
** matched to the IN of the node that follows it, at cost 1, or to its own IN,
** at 1 less its rooms, where no route uses it. Each tunnel of the start or the
** end leads to a node of its own, a root, with one half, unmatched at first.
**
**    root ---> IN a      OUT a ---> IN b      OUT b ---> root
**    side OUT: grows from the start      side IN: grows from the end
**
** Each half has a price, and an arc's slack, its cost less the prices of its
** two halves, is never negative and is 0 where they are matched. Each side
** grows a tree from each unmatched root along arcs with no slack: out of its
** own kind of half, into the other kind, and on to that one's mate. When a side
** can grow no more its clock ticks, which raises the prices of the halves that
** it leaves by and lowers the others. Where the two sides touch there is an
** augmenting path, a shortest one, as long as the sum of the clocks. Only its
** two trees are then felled; the others stay for the next path.
**
** A clock is under three times the rooms, so prices fit an int32_t.
*/

# define OUT 0
# define IN 1
# define NO_MATE -1
# define NUMBERED -1
# define NO_TREE 0
# define QUEUED 1
# define SCANNED 0
# define NO_SLACK 0
# define NEVER INT32_MAX
# define NAP_SIZES 31

/* A network this small stays in the cache, and prefetching only costs. */
# define CACHED_NODES 16384

/*
** `price` leaves out the clock of the side that holds the half.
** `tree` is 2 * root + 2 + side; the half that a root lacks has side - 2.
** `link` is the parent of a half that the tree enters by, and QUEUED or SCANNED
** on one that it leaves by.
*/
typedef struct s_half
{
	int32_t	price;
	int32_t	mate;
	int32_t	tree;
	int32_t	link;
}	t_half;

typedef struct s_node
{
	t_half	half[2];
}	t_node;

/*
** `due` is to be scanned before the next tick. A node whose arcs all have slack
** sleeps in naps[n] until the clock is a multiple of 2^n.
*/
typedef struct s_side
{
	t_ints	due;
	t_ints	naps[NAP_SIZES];
	size_t	sleepers;
	int32_t	clock;
}	t_side;

typedef struct s_search
{
	t_pool			*pool;
	const t_colony	*colony;
	t_flow			*flow;
	t_graph			graph;
	t_node			*nodes;
	t_side			sides[2];
	t_ints			wave;
	t_ints			felled;
	int64_t			total_length;
	int64_t			paths_found;
	int64_t			max_routes;
}	t_search;

/*
** A room's tunnels, counted, and its neighbours, joined by xor: with one known
** that gives the other. A count of 0 is a room that is done with, and NUMBERED
** one whose node is in `neighbours`.
*/
typedef struct s_tally
{
	int32_t	tunnels;
	int32_t	neighbours;
}	t_tally;

/* From rooms to nodes. `in_corridor` is the count of a room to be joined. */
typedef struct s_contraction
{
	t_pool			*pool;
	const t_colony	*colony;
	t_flow			*flow;
	t_tally			*tallies;
	int32_t			in_corridor;
	t_ints			tunnels;
}	t_contraction;

void	contraction_reserve(t_contraction *work);
void	contract(t_contraction *work);
void	network_build(t_search *search, bool joins_corridors);
int32_t	idle_cost(const t_search *search, int32_t node);
bool	search_is_over(const t_search *search);

bool	side_holds(const t_half *half, int side);
void	side_wake(t_search *search, int side, int32_t node);
void	side_nap(t_search *search, int side, int32_t node, int32_t slack);
void	side_tick(t_search *search, int side);
void	side_grow(t_search *search, int side);

void	augment(t_search *search, int side, int32_t own, int32_t other);
void	tree_fell(t_search *search, int32_t tree);
void	tolls_collect(t_search *search);
int32_t	queued_node(const t_search *search, const t_ints *queue, size_t at);

#endif
