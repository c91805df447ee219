/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   json.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:09:07 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 07:09:07 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "page.h"

void	json_ints(t_writer *out, const int32_t *ints, size_t count)
{
	size_t	at;

	ft_put_char(out, '[');
	at = 0;
	while (at < count)
	{
		if (at > 0)
			ft_put_char(out, ',');
		ft_put_number(out, ints[at++]);
	}
	ft_put_char(out, ']');
}

/* The field of each room, or resource, from 0 up to `count`. */
void	json_array(t_writer *out, const t_judgement *run, t_room_field put,
	int32_t count)
{
	int32_t	room;

	ft_put_char(out, '[');
	room = 0;
	while (room < count)
	{
		if (room > 0)
			ft_put_char(out, ',');
		put(out, run, room++);
	}
	ft_put_char(out, ']');
}
