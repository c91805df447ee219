/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   name_lookup.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "colony.h"

/* Below this many slots a resize costs more than the memory that it saves. */
#define SMALL_TABLE 262144

/* Out of line, so that the lookup of a short name needs no registers saved. */
__attribute__((noinline))
static bool	has_long_name(const t_names *names, int32_t room, t_slice text)
{
	return (ft_equal(names_text(names, room), text));
}

/* The slot that holds the name, or the empty one where it belongs. */
uint32_t	*names_lookup(const t_names *names, const t_name *name)
{
	const uint64_t	*keys = (const uint64_t *)names->keys.data;
	uint32_t		at;
	uint32_t		entry;

	at = name->hash & names->mask;
	while (names->slots[at])
	{
		entry = names->slots[at] ^ (name->hash & ~names->mask);
		if (entry <= names->mask && name->key && keys[entry - 1] == name->key)
			break ;
		if (entry <= names->mask && !name->key
			&& has_long_name(names, (int32_t)entry - 1, name->text))
			break ;
		at = (at + 1) & names->mask;
	}
	return (names->slots + at);
}

/* Makes it the next room; false where it is taken. Never over half full. */
bool	names_add(t_names *names, t_pool *pool, const t_name *name)
{
	const uint32_t	slots = names->mask + 1;
	uint32_t		*slot;

	if ((uint32_t)names->count >= slots / 2)
		names_resize(names, pool, slots << (1 + (slots < SMALL_TABLE)));
	slot = names_lookup(names, name);
	if (*slot)
		return (false);
	names_store(names, pool, name);
	*slot = (name->hash & ~names->mask) | names->count;
	return (true);
}

/* The room of that name, or NO_ROOM. */
int32_t	names_find_prepared(const t_names *names, const t_name *name)
{
	return ((int32_t)(*names_lookup(names, name) & names->mask) - 1);
}
