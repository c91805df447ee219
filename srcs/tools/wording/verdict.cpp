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
