/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   bottleneck_words.cpp                               :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "tools/wording.h"

static void	put_turns(t_writer *out, const t_bottleneck *bottleneck)
{
	if (bottleneck->first == 0)
		ft_print(out, "for %n", bottleneck->turns, "turn");
	else if (bottleneck->turns == 1)
		ft_print(out, "in turn %l", bottleneck->first);
	else if (bottleneck->turns == bottleneck->last - bottleneck->first + 1)
		ft_print(out, "from turn %l to %l", bottleneck->first,
			bottleneck->last);
	else
		ft_print(out, "in %l of the turns from %l to %l", bottleneck->turns,
			bottleneck->first, bottleneck->last);
}

static void	put_full(t_writer *out, const t_colony *colony,
	const t_bottleneck *bottleneck, const t_nouns *nouns)
{
	const int32_t	resource = bottleneck->resource;
	const int64_t	capacity = resource_capacity(colony, resource);

	if (resource < colony->rooms)
		ft_print(out, "The %s %q is full ", nouns->room,
			colony_name(colony, resource));
	else
		ft_print(out, "The %s from %q to %q is full ", nouns->tunnel,
			colony_name(colony, resource_ends(colony, resource)[0]),
			colony_name(colony, resource_ends(colony, resource)[1]));
	put_turns(out, bottleneck);
	ft_print(out, ": %n, %l a turn.", bottleneck->turns * capacity, nouns->ant,
		capacity);
}

void	bottleneck_print(t_writer *out, const t_colony *colony,
	const t_bottleneck *bottleneck, const t_nouns *nouns)
{
	const int32_t	resource = bottleneck->resource;

	if (bottleneck->first == ON_CLOSING)
		ft_print(out, "%q closes in turn %d, while ants could still use it.",
			colony_name(colony, resource), colony_closing(colony, resource));
	else if (bottleneck->first == ALL_TURNS)
		ft_print(out, "The exit %q is full: it admits %n.",
			colony_name(colony, resource),
			(int64_t)resource_capacity(colony, resource), nouns->ant);
	else
		put_full(out, colony, bottleneck, nouns);
}

/* In a network, the first room whose ants have no toll at turn 0. */
static void	put_farthest(t_writer *out, const t_plan *plan)
{
	const t_toll_span	*spans = (const t_toll_span *)plan->tolls.spans.data;
	const t_ints		*homes = &plan->colony->placed;
	size_t				at;

	at = 0;
	while (at < plan->tolls.spans.size / sizeof(*spans) && at < homes->count
		&& spans[at].resource == homes->at[at])
		at++;
	if (plan->colony->is_directed && at < homes->count)
		ft_print(out, " from %q", colony_name(plan->colony, homes->at[at]));
}

void	bottlenecks_print(t_writer *out, const t_plan *plan,
	const t_nouns *nouns)
{
	t_bottleneck	*list;
	const size_t	count = bottlenecks_find(&list, plan);
	size_t			at;

	if (count == 0)
	{
		ft_print(out, "No %s or %s is a bottleneck: the way out", nouns->room,
			nouns->tunnel);
		put_farthest(out, plan);
		ft_print(out, " takes %n.\n", plan->turns, "turn");
	}
	at = 0;
	while (at < count)
	{
		bottleneck_print(out, plan->colony, list + at++, nouns);
		ft_put_char(out, '\n');
	}
}
