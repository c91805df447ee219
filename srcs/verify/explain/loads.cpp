/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   loads.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "explainer.h"

bool	is_overloaded(const t_explainer *explainer, int32_t walk)
{
	const t_walk_node	*route = walk_at(explainer, walk);

	return (route->last_arrival > explainer->own_turns
		&& route->ants > fitting_ants(explainer, walk));
}

/* A route that is late only because its ants waited is not listed. */
bool	is_badly_loaded(const t_explainer *explainer, int32_t walk)
{
	const t_walk_node	*route = walk_at(explainer, walk);

	return (is_overloaded(explainer, walk) || (route->ants > 0
			&& route->last_departure + route->length - 1
			> explainer->own_turns));
}

void	say_bad_load(const t_explainer *explainer, int32_t walk)
{
	const t_walk_node	*route = walk_at(explainer, walk);
	const int64_t		fitting = fitting_ants(explainer, walk);

	ft_print(explainer->words, "The ");
	say_route(explainer, walk);
	if (fitting == 0)
		ft_print(explainer->words,
			" is too long for so few %ss: do not use it.",
			explainer->nouns->ant);
	else if (route->ants > fitting)
		ft_print(explainer->words, " got %n too many: it took %d, and can "
			"bring %l home by turn %l.", route->ants - fitting,
			explainer->nouns->ant, route->ants, fitting, explainer->own_turns);
	else if (route->width > 1)
		ft_print(explainer->words,
			" was not filled: %d %ss can leave on it in each turn.",
			route->width, explainer->nouns->ant);
	else
		ft_print(explainer->words, " stood idle: its last %s left in turn %d, "
			"and had to leave by turn %l.", explainer->nouns->ant,
			route->last_departure, explainer->own_turns + 1 - route->length);
}

/* Spare room matters only where another route has too many. */
bool	has_spare_room(const t_explainer *explainer, int32_t walk)
{
	const t_walk_node	*route = walk_at(explainer, walk);

	return (route->width > 0 && route->ants > 0
		&& route->ants < fitting_ants(explainer, walk));
}

void	say_spare_room(const t_explainer *explainer, int32_t walk)
{
	ft_print(explainer->words, "The ");
	say_route(explainer, walk);
	ft_print(explainer->words, " got too few: it has time for %l more.",
		fitting_ants(explainer, walk) - walk_at(explainer, walk)->ants);
}
