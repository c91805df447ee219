/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   routes.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "explainer.h"

static bool	is_kept(const t_explainer *explainer, int32_t walk)
{
	return (walk_at(explainer, walk)->ants > 0
		&& walk_at(explainer, walk)->is_optimal);
}

static bool	is_dropped(const t_explainer *explainer, int32_t walk)
{
	return (walk_at(explainer, walk)->ants > 0
		&& !walk_at(explainer, walk)->is_optimal);
}

static bool	is_new(const t_explainer *explainer, int32_t walk)
{
	return (walk_at(explainer, walk)->ants == 0
		&& walk_at(explainer, walk)->is_optimal);
}

static void	say_advised(const t_explainer *explainer, int32_t walk)
{
	ft_print(explainer->words, "the ");
	say_whole_route(explainer, walk);
}

void	explain_routes(const t_explainer *explainer,
	const t_explanation *explanation)
{
	const int64_t	kept = count_routes(explainer, is_kept);
	const int64_t	dropped = count_routes(explainer, is_dropped);
	const int64_t	added = count_routes(explainer, is_new);

	ft_print(explainer->words, "The choice of routes loses %n. A plan of %n "
		"keeps %l of your %n.\n", explanation->routes, "turn",
		explainer->own_turns - explanation->routes, "turn", kept,
		kept + dropped, "route");
	if (dropped > 0)
		ft_print(explainer->words, "Drop %n:\n", dropped, "route");
	say_list(explainer, is_dropped, say_advised);
	ft_print(explainer->words, "Take %n:\n", added, "route");
	say_list(explainer, is_new, say_advised);
}
