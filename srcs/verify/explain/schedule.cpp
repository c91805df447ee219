/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   schedule.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "explainer.h"

/*
** The best plan on the run's tunnels has the route, and no ant of the run took
** it.
*/
static bool	is_overlooked(const t_explainer *explainer, int32_t walk)
{
	return (walk_at(explainer, walk)->width > 0
		&& walk_at(explainer, walk)->ants == 0);
}

static void	say_overlooked(const t_explainer *explainer, int32_t walk)
{
	ft_print(explainer->words, "The same %ss also make the ",
		explainer->nouns->tunnel);
	say_whole_route(explainer, walk);
}

static void	say_waiting(const t_explainer *explainer)
{
	const t_waiting	*waiting = &explainer->waiting;

	if (explainer->last_arrival < explainer->score->turns)
		ft_print(explainer->words, "  The last %s arrives in turn %l, and then "
			"the run waits for %n.\n", explainer->nouns->ant,
			explainer->last_arrival, explainer->score->turns
			- explainer->last_arrival, "turn");
	if (waiting->turns == 0)
		return ;
	ft_print(explainer->words, "  The %ss waited on the way for %n in all. The "
		"first was %c%d, in %q in turn %l.\n", explainer->nouns->ant,
		waiting->turns, "turn", explainer->letter, ant_label(explainer->score,
			waiting->first.ant),
		colony_name(explainer->colony, waiting->first.room),
		waiting->first.turn);
}

void	explain_schedule(const t_explainer *explainer,
	const t_explanation *explanation)
{
	if (explanation->routes == 0 && count_routes(explainer, is_overlooked) == 0
		&& count_routes(explainer, is_too_long) == 0)
		ft_print(explainer->words,
			"Your routes are right, but the schedule loses %n:\n",
			explanation->schedule, "turn");
	else
		ft_print(explainer->words, "The %ss that you walk allow %n, so the "
			"schedule loses %l:\n", explainer->nouns->tunnel,
			explainer->own_turns, "turn", explanation->schedule);
	say_list(explainer, is_badly_loaded, say_bad_load);
	if (count_routes(explainer, is_overloaded) > 0)
		say_list(explainer, has_spare_room, say_spare_room);
	say_waiting(explainer);
	say_list(explainer, is_overlooked, say_overlooked);
}
