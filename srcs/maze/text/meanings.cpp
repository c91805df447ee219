/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   meanings.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:15:05 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:15:05 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

void	legend_set(t_symbol *symbol, int cell)
{
	symbol->is_known = true;
	symbol->cell = (uint8_t)cell;
}

bool	symbol_is_among(const t_symbol *symbol, const char *characters)
{
	t_slice	rest;

	rest = ft_string(characters);
	while (rest.size > 0)
	{
		if (ft_equal(take_characters(&rest, 1), symbol_text(symbol)))
			return (true);
	}
	return (false);
}
