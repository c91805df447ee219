/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   explain.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "explainer.h"

static void	explainer_open(t_explainer *explainer, t_judgement *judgement,
	t_pool *pool)
{
	ft_zero(explainer, sizeof(*explainer));
	explainer->pool = pool;
	explainer->colony = &judgement->map.colony;
	explainer->nouns = dialect_nouns(&judgement->map.dialect);
	explainer->letter = judgement->map.dialect.ant_letter;
	explainer->score = &judgement->verdict.score;
	explainer->words = &judgement->explanation.words;
	explainer->children = names_new(pool);
	walk_extend(explainer, NO_ROOM, explainer->colony->start);
}

/* The best plan on the tunnels that the run walks; the run shows one exists. */
static const t_routes	*plan_on_own_tunnels(t_explainer *explainer)
{
	t_colony	walked;
	t_plan		plan;
	int32_t		at;
	int32_t		walk;

	colony_of_walks(&walked, explainer);
	plan_make(&plan, explainer->pool, &walked, plan_default_goal());
	explainer->own_turns = plan.turns;
	at = 0;
	while (at < plan.routes->count)
	{
		walk = walk_of_route(explainer, plan.routes, at);
		walk_at(explainer, walk)->width += plan.routes->at[at++].width;
	}
	return (plan.routes);
}

static void	explain_loss(t_explainer *explainer, t_judgement *judgement,
	const t_plan *optimal)
{
	const t_routes	*own = plan_on_own_tunnels(explainer);
	t_explanation	*explanation;
	bool			holds_links;

	explanation = &judgement->explanation;
	explanation->schedule = explainer->score->turns - explainer->own_turns;
	explanation->routes = explainer->own_turns - optimal->turns;
	holds_links = explanation->schedule > 0 && explain_held_links(explainer,
			judgement);
	if (explanation->schedule > 0 && !holds_links)
		explain_schedule(explainer, explanation);
	if (explanation->routes > 0)
	{
		find_nearest_optimum(explainer, optimal, own);
		explain_routes(explainer, explanation);
	}
	explanation->causes_at = explanation->words.size;
	if (holds_links)
		ft_print(explainer->words, "Likely cause: a drone holds its connection "
			"while it lands. See "
			"docs/flyin.md#which-reading-of-the-restricted-zone\n");
	else
		name_mistakes(explainer, explanation, optimal, own);
}

void	explain_run(t_judgement *judgement, t_pool *pool, const t_plan *optimal)
{
	t_explainer	explainer;

	judgement->explanation.is_given = true;
	ft_writer_open(&judgement->explanation.words, pool, FT_KEEP);
	if (judgement->verdict.score.turns == optimal->turns)
	{
		ft_print(&judgement->explanation.words,
			"The run takes the fewest turns.\n");
		return ;
	}
	explainer_open(&explainer, judgement, pool);
	walks_from_log(&explainer, &judgement->log);
	explain_loss(&explainer, judgement, optimal);
}
