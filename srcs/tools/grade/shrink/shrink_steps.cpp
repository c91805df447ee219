/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   shrink_steps.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "shrink.h"

static void	make_edit(t_edit *edit, t_shrinker *shrinker, t_reduction step,
	t_items range)
{
	if (step == STEP_DROP_ROOMS)
		edit_drop_rooms(edit, range);
	else if (step == STEP_CONTRACT_LINKS)
		edit_contract(edit, range);
	else if (step == STEP_DROP_LINKS)
		edit->dropped_links = range;
	else if (step == STEP_DROP_ANTS)
		edit->ants -= range.end - range.first;
	else if (step == STEP_DROP_UNUSED)
		edit_drop_unused(edit, shrinker);
	edit->renames = step == STEP_RENAME;
}

t_slice	step_apply(t_shrinker *shrinker, t_reduction step, t_items range)
{
	const t_slice	best = ft_slice(shrinker->best.data, shrinker->best.size);
	t_pool			*pool;
	t_reader		reader;
	t_map			map;
	t_edit			edit;

	pool = shrinker->grader->pool;
	if (step == STEP_DROP_LINES)
		return (text_without_lines(pool, best, range));
	ft_reader_open_text(&reader, pool, best);
	if (!map_read(&map, pool, map_source(&reader,
				&shrinker->grader->options.dialect, MAP_PLACES))
		|| (step == STEP_REWRITE && map.colony.is_directed))
		return (ft_string(""));
	edit_open(&edit, pool, &map.colony);
	make_edit(&edit, shrinker, step, range);
	if (!shrinker->is_graph && step != STEP_REWRITE)
		return (text_without_rooms(pool, best, &edit));
	return (edit_write(&edit, pool));
}
