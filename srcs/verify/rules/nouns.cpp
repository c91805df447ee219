/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   nouns.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/colony.h"

/* Messages use the words of the reader's own subject. */
const t_nouns	*colony_nouns(const t_colony *colony)
{
	static const t_nouns	lem_in = {"ant", "an ant", "room", "tunnel",
		"room"};
	static const t_nouns	flyin = {"drone", "a drone", "zone", "connection",
		"zone or connection"};

	if (colony->flyin)
		return (&flyin);
	return (&lem_in);
}
