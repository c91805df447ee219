/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   generate_colony.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

/* At worst the ants go one a period, and each through every room. */
static bool	may_pass_limit(const t_colony *colony, const t_recipe *recipe)
{
	return (colony_is_timed(colony) && colony->rooms + colony->ants
		* recipe->patterns >= ROOM_TURN_LIMIT / colony->rooms);
}

/* A generated colony always has a plan. False if that is past a limit. */
bool	write_colony(t_io *io, t_recipe *recipe)
{
	const bool	tells_optimum = generate_tells_optimum(recipe->kind);
	t_colony	colony;
	t_plan		plan;

	generate_colony(&colony, &io->pool, recipe);
	plan.turns = 0;
	if ((tells_optimum || may_pass_limit(&colony, recipe))
		&& !plan_make(&plan, &io->pool, &colony, plan_default_goal()))
		return (ft_refuse(io, "%v; ask for fewer --rooms or --ants",
				error_text(&plan.error)));
	map_write_generated(&colony, &io->out, tells_optimum * plan.turns);
	return (true);
}
