/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_kinds.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "flyin_parser.h"

/* In the order of t_zone_kind, and then NULL. */
const char *const	*flyin_kind_names(void)
{
	static const char *const	names[] = {"normal", "priority", "restricted",
		"blocked", NULL};

	return (names);
}

const char	*flyin_kind_name(t_zone_kind kind)
{
	return (flyin_kind_names()[kind]);
}
