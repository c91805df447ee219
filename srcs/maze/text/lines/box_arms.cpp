/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   box_arms.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../text.h"

/* For U+2500 to U+257F, a hex digit each: 1 north, 2 east, 4 south, 8 west. */
static const char	g_arms[] = "aa55aa55aa556666cccc333399997777"
	"7777ddddddddeeeeeeeebbbbbbbbffff"
	"ffffffffffffaa55a5666ccc33399977"
	"7dddeeebbbfff6c9300081248124a5a5";

/* The directions in which a box-drawing character is drawn; 0 for any other. */
int	box_arms(t_slice character)
{
	int	index;

	if (character.size != 3 || (!ft_starts(character, "\xe2\x94")
			&& !ft_starts(character, "\xe2\x95")))
		return (0);
	index = (character.data[1] & 1) << 6 | (character.data[2] & 0x3f);
	return ((int)ft_find(ft_string("0123456789abcdef"), g_arms[index]));
}
