/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   dialects.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/flyin.h"
#include "extensions/maps.h"
#include "lem_in.h"

static const t_dialect	g_dialects[] = {
{"default", RULE_TIMED | RULE_DETECT_FLYIN, 'L', NULL, "ERROR\n", 1, MAX_ANTS},
{"42", RULE_STOP_EARLY | RULE_ECHO_ALL, 'L', NULL, "ERROR\n", 1, MAX_ANTS},
{"01edu", RULE_LINKS_ONCE | RULE_NARROW_DIRECT, 'L', NULL,
	"ERROR: invalid data format, %v\n", 1, MAX_ANTS},
{"epitech", RULE_STOP_EARLY | RULE_NAME_L | RULE_END_COMMENTS
	| RULE_SILENT_REFUSAL | RULE_ONE_STATUS, 'P',
	"#number_of_ants", "", 84, MAX_ANTS},
{"amazed", RULE_STOP_EARLY | RULE_NAME_L | RULE_END_COMMENTS
	| RULE_SILENT_REFUSAL | RULE_ONE_STATUS | RULE_PLACES_ONCE, 'P',
	"#number_of_robots", "", 84, MAX_ANTS},
{"flyin", RULE_FLYIN | RULE_SILENT_REFUSAL, FLYIN_LETTER, NULL, "ERROR\n", 1,
	MAX_ANTS}
};

/* The school's row, with this build's defaults; false for an unknown name. */
bool	dialect_named(t_dialect *dialect, t_slice name)
{
	t_dialect	plain;
	size_t		row;

	dialect_plain(&plain);
	row = sizeof(g_dialects) / sizeof(*g_dialects);
	while (row-- > 0)
	{
		if (ft_is(name, g_dialects[row].name))
		{
			ft_copy(dialect, g_dialects + row, sizeof(*dialect));
			dialect->rules |= plain.rules;
			if (dialect->rules & RULE_LINKS_ONCE)
				dialect_set(dialect, RULE_LINK_SELF, false);
			return (true);
		}
	}
	return (false);
}
