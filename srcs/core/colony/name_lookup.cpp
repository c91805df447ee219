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

#include "hashtable.h"

/* Out of line, so that the lookup of a short name needs no registers saved. */
__attribute__((noinline))
static bool	has_long_name(const t_names *names, int32_t number, t_slice text)
{
	return (ft_equal(names_text(names, number), text));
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

int32_t	names_find_prepared(const t_names *names, const t_name *name)
{
	return ((int32_t)(*names_lookup(names, name) & names->mask) - 1);
}

int32_t	names_find(const t_names *names, t_slice text)
{
	const t_name	name = names_prepare(names, text);

	return (names_find_prepared(names, &name));
}

void	names_prefetch_key(const t_names *names, const t_name *name)
{
	const uint32_t	entry = names->slots[name->hash & names->mask]
		& names->mask;

	__builtin_prefetch((const uint64_t *)names->keys.data + entry
		- (entry > 0));
}
