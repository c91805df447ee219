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

void	names_append(t_names *names, t_pool *pool, const t_name *name)
{
	uint64_t	key;

	key = name->key;
	if (!key)
	{
		key = (uint64_t)name->text.size << 40;
		key |= (uint64_t)names->long_text.size << 8;
		ft_bytes_add(pool, &names->long_text, name->text);
		while (names->size_in_use.size <= name->text.size)
			*(char *)ft_bytes_extend(pool, &names->size_in_use, 1) = false;
		names->size_in_use.data[name->text.size] = true;
	}
	*(uint64_t *)ft_bytes_extend(pool, &names->keys, sizeof(key)) = key;
	names->count++;
	names->text_size += name->text.size;
}
