/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   name_table.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "colony.h"

#define FIRST_SLOTS 256
#define RESIZE_BATCH 16

void	names_open(t_names *names, t_pool *pool)
{
	ft_zero(names, sizeof(*names));
	names->seed = ft_entropy();
	names_resize(names, pool, FIRST_SLOTS);
}

/* Each name is hashed a batch before it is placed, while its slot arrives. */
void	names_resize(t_names *names, t_pool *pool, uint32_t slots)
{
	t_name	batch[RESIZE_BATCH];
	t_name	*name;
	int32_t	room;

	ft_free(pool, names->slots);
	names->slots = (uint32_t *)ft_alloc_zero(pool, slots, sizeof(uint32_t));
	names->mask = slots - 1;
	room = 0;
	while (room < names->count + RESIZE_BATCH)
	{
		name = batch + room % RESIZE_BATCH;
		if (room >= RESIZE_BATCH)
			*names_lookup(names, name) = (name->hash & ~names->mask)
			| (room - RESIZE_BATCH + 1);
		if (room < names->count)
			*name = names_prepare(names, names_text(names, room));
		room++;
	}
}

int32_t	names_find(const t_names *names, t_slice text)
{
	const t_name	name = names_prepare(names, text);

	return (names_find_prepared(names, &name));
}

/* Frees the slots once no name will be looked up; the names stay. */
void	names_drop_table(t_names *names, t_pool *pool)
{
	ft_free(pool, names->slots);
	names->slots = NULL;
}
