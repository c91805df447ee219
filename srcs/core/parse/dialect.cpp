/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   dialect.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/dialect.h"
#include "lem_in.h"

void	dialect_set(t_dialect *dialect, t_rule rule, bool allowed)
{
	dialect->rules &= ~rule;
	if (allowed)
		dialect->rules |= rule;
}

void	dialect_plain(t_dialect *dialect)
{
	ft_zero(dialect, sizeof(*dialect));
	dialect->name = "default";
	dialect->ant_letter = 'L';
	dialect->error_format = "ERROR\n";
	dialect->error_status = 1;
	dialect->max_ants = MAX_ANTS;
	dialect_set(dialect, RULE_COMMENTS, COMMENTS);
	dialect_set(dialect, RULE_LINK_SELF, LINK_SELF);
	dialect_set(dialect, RULE_NAME_SPACE, NAME_SPACE);
}
