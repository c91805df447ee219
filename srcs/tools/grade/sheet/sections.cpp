/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sections.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "sheet.h"

#define BEST_SCORE 5

/* Each further 3 seconds cost a point. */
#define MICROSECONDS_A_POINT 3000000

bool	section_lists(const t_section *section, const char *name)
{
	t_slice	rest;

	rest = ft_string(section->cases);
	while (rest.size > 0)
	{
		if (ft_is(ft_first_field(&rest), name))
			return (true);
	}
	return (false);
}

bool	section_decides(const t_section *section)
{
	return (section->weight <= WEIGHT_TIME);
}

int64_t	section_turns(const t_section *section, int64_t optimum)
{
	if (section->bar == BAR_THREE_MORE)
		return (optimum + 3);
	if (section->bar == BAR_QUARTER_MORE)
		return ((5 * optimum + 3) / 4);
	if (section->bar == BAR_OPTIMAL)
		return (optimum);
	return (INT64_MAX);
}

/* Past ten turns over, the sheet gives no figures: that is taken as 2. */
int	section_score(const t_section *section, const t_standing *standing)
{
	const int64_t	over = standing->most_over;

	if (standing->cases == 0)
		return (-1);
	if (standing->failures > 0)
		return (0);
	if (section->weight == WEIGHT_TIME)
		return (BEST_SCORE - (int)(ft_max(0, standing->slowest - 1)
			/ MICROSECONDS_A_POINT));
	if (section->weight == WEIGHT_ACCURACY)
		return (BEST_SCORE - (over > 0) - (over > 2) - (over > 10));
	return (1);
}

/*
** A section's own rule is the one broken only by a run that is legal in itself.
*/
const char	*broken_rule(const t_section *section, t_flaw flaw, bool is_maze)
{
	if (flaw == FLAW_CRASH || flaw == FLAW_FLOOD)
		return ("The program never crashes or runs away");
	if (flaw == FLAW_LEAK)
		return ("The program frees its memory");
	if (flaw == FLAW_FOUL && !is_maze)
		return ("The output is legal moves, a line a turn, and nothing else");
	return (section->rule);
}
