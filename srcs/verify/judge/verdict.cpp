/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   verdict.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

/* Settles the verdict, and returns false: there is nothing more to read. */
bool	decide(t_judge *judge, t_verdict_kind kind, const char *format, ...)
{
	va_list	arguments;

	judge->verdict->kind = kind;
	va_start(arguments, format);
	ft_vprint(&judge->verdict->reason, format, &arguments);
	va_end(arguments);
	return (false);
}

bool	verdict_passes(const t_verdict *verdict)
{
	return (verdict->kind == VERDICT_LEGAL
		|| verdict->kind == VERDICT_RIGHT_REFUSAL);
}

void	verdict_print(const t_verdict *verdict, t_writer *out)
{
	if (verdict->kind == VERDICT_RIGHT_REFUSAL)
		ft_print(out, "OK invalid map");
	else if (verdict->kind != VERDICT_LEGAL)
		ft_print(out, "KO %v", ft_written(&verdict->reason));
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
