/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   name_table.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "hashtable.h"

#define FIRST_SLOTS 256
#define RESIZE_BATCH 16

/* Below this many slots a resize costs more than the memory that it saves. */
#define SMALL_TABLE 262144

/* Each name is hashed a batch before it is placed, while its slot arrives. */
__attribute__((noinline))
static void	resize(t_names *names, t_pool *pool, uint32_t slots)
{
	t_name	batch[RESIZE_BATCH];
	t_name	*name;
	int32_t	number;

	ft_free(pool, names->slots);
	names->slots = (uint32_t *)ft_alloc_zero(pool, slots, sizeof(uint32_t));
	names->mask = slots - 1;
	number = 0;
	while (number < names->count + RESIZE_BATCH)
	{
		name = batch + number % RESIZE_BATCH;
		if (number >= RESIZE_BATCH)
			*names_lookup(names, name) = (name->hash & ~names->mask)
			| (number - RESIZE_BATCH + 1);
		if (number < names->count)
			*name = names_prepare(names, names_text(names, number));
		number++;
	}
}

t_names	*names_new(t_pool *pool)
{
	t_names	*names;

	names = (t_names *)ft_alloc_zero(pool, 1, sizeof(t_names));
	names->seed = ft_entropy();
	resize(names, pool, FIRST_SLOTS);
	return (names);
}

/* The table is never over half full. */
bool	names_add(t_names *names, t_pool *pool, const t_name *name)
{
	const uint32_t	slots = names->mask + 1;
	uint32_t		*slot;

	if ((uint32_t)names->count >= slots / 2)
		resize(names, pool, slots << (1 + (slots < SMALL_TABLE)));
	slot = names_lookup(names, name);
	if (*slot)
		return (false);
	names_append(names, pool, name);
	*slot = (name->hash & ~names->mask) | names->count;
	return (true);
}

void	names_drop_index(t_names *names, t_pool *pool)
{
	ft_free(pool, names->slots);
	names->slots = NULL;
}

size_t	names_size(const t_names *names)
{
	return (names->text_size);
}
