/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   edit_unused.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "shrink.h"
#include "extensions/solvers.h"

/* Takes back the dropping of each room that a move in the text enters. */
static void	keep_entered(t_edit *edit, t_slice text, char ant_letter)
{
	t_slice	line;
	t_slice	word;
	int32_t	room;

	while (text.size > 0)
	{
		line = ft_next_line(&text);
		while (line.size > 0)
		{
			word = ft_first_field(&line);
			room = NO_ROOM;
			if (moves_label_size(word, ant_letter) > 0)
				room = names_find(edit->colony->names, ft_drop(word,
							moves_label_size(word, ant_letter)));
			if (room != NO_ROOM)
				edit->becomes[room] = room;
		}
	}
}

static void	keep_routes(t_edit *edit, const t_routes *routes)
{
	const int32_t	*rooms;
	int32_t			route;
	size_t			at;

	route = routes->count;
	while (route-- > 0)
	{
		rooms = routes->rooms.at + routes->at[route].first;
		at = routes->at[route].size;
		while (at-- > 0)
			edit->becomes[rooms[at]] = rooms[at];
	}
}

/* Leaves the rooms that the solver walks, and those of the optimal plan. */
void	edit_drop_unused(t_edit *edit, t_shrinker *shrinker)
{
	const t_items	all = {0, edit->colony->rooms};
	t_pool			*pool;
	t_plan			plan;
	t_run			run;

	pool = shrinker->grader->pool;
	if (!plan_make(&plan, pool, edit->colony, plan_default_goal())
		|| !plan.routes)
		return ;
	edit_drop_rooms(edit, all);
	keep_routes(edit, plan.routes);
	if (shrinker->original->flaw >= FLAW_CRASH)
		return ;
	shrinker->test.map = ft_slice(shrinker->best.data, shrinker->best.size);
	run_solver(&run, shrinker->grader, &shrinker->test);
	keep_entered(edit, without_colours(pool, run.out),
		shrinker->original->judgement.map.dialect.ant_letter);
}
