/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   refusal.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "judging.h"

/* Whether a solver of this school need not say "error" on standard output. */
bool	refuses_silently(const t_judge *judge)
{
	return (judge->dialect->rules & RULE_SILENT_REFUSAL);
}

/*
** Whether the rest of the output is a refusal: it has no move, and has a line
** that says "error", unless the dialect needs none. That line may have been
** skipped with the end of the echo.
*/
bool	output_refuses(t_judge *judge, size_t reach)
{
	const t_outlook	outlook = moves_look_ahead(judge->output,
			judge->dialect->ant_letter, reach);

	judge->judgement->has_moves = outlook.has_move;
	if (outlook.has_move)
		return (false);
	return (outlook.has_refusal || judge->bounds.skipped_refusal
		|| (outlook.is_complete && refuses_silently(judge)));
}
