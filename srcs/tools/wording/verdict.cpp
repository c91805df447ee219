/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   verdict.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "tools/wording.h"

/* In the order of t_verdict_kind. */
static const char *const	g_kinds[] = {"none", "legal", "right-refusal",
	"not-optimal", "foul", "bad-proof", "bad-echo", "bad-map", "wrong-refusal",
	"missing-refusal", "empty", "needs-map"};

void	verdict_print(const t_verdict *verdict, t_writer *out)
{
	if (verdict->kind == VERDICT_RIGHT_REFUSAL)
		ft_print(out, "OK invalid map");
	else if (verdict->kind != VERDICT_LEGAL)
		ft_print(out, "KO %v", error_text(&verdict->error));
	else
	{
		ft_print(out, "OK turns=%l moves=%l", verdict->score.turns,
			verdict->score.moves);
		if (verdict->optimum >= 0)
			ft_print(out, " optimum=%l", verdict->optimum);
		if (verdict->proved)
			ft_print(out, " proved");
	}
}

void	explanation_print(const t_explanation *explanation, t_writer *out)
{
	if (explanation->is_given)
		ft_print(out, "lost=%l schedule=%l routes=%l\n%v",
			explanation->schedule + explanation->routes, explanation->schedule,
			explanation->routes, ft_written(&explanation->words));
}

static void	put_foul(const t_judgement *judgement, t_writer *out)
{
	const t_foul	foul = judgement->verdict.score.foul;

	if (foul.turn == 0)
	{
		ft_print(out, "null");
		return ;
	}
	ft_print(out, "{\"turn\":%l,\"ant\":", foul.turn);
	ft_put_json_number(out, foul.ant, foul.ant > 0);
	if (foul.room == NO_ROOM)
		ft_print(out, ",\"room\":null}");
	else
		ft_print(out, ",\"room\":%j}", colony_name(&judgement->map.colony,
				foul.room));
}

static void	put_explanation(const t_explanation *explanation, t_writer *out)
{
	t_slice	words;

	ft_print(out,
		",\"lost\":%l,\"schedule\":%l,\"routes\":%l,\"explanation\":[",
		explanation->schedule + explanation->routes, explanation->schedule,
		explanation->routes);
	words = ft_written(&explanation->words);
	while (words.size > 0)
	{
		ft_put_json(out, ft_trim(ft_next_line(&words)));
		if (words.size > 0)
			ft_put_char(out, ',');
	}
	ft_put_char(out, ']');
}

void	judgement_print_json(const t_judgement *judgement, t_writer *out)
{
	const t_verdict	*verdict = &judgement->verdict;

	ft_print(out,
		"{\"ok\":%s,\"kind\":\"%s\",\"turns\":%l,\"moves\":%l,\"optimum\":",
		ft_json_bool(verdict_passes(verdict)), g_kinds[verdict->kind],
		verdict->score.turns, verdict->score.moves);
	ft_put_json_number(out, verdict->optimum, verdict->optimum >= 0);
	ft_print(out, ",\"proved\":%s,\"reason\":%j,\"foul\":",
		ft_json_bool(verdict->proved), error_text(&verdict->error));
	put_foul(judgement, out);
	if (judgement->explanation.is_given)
		put_explanation(&judgement->explanation, out);
	ft_print(out, "}\n");
}
