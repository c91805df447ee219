/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   name_keys.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "hashtable.h"

/* Hashes the name and has its slot fetched, so a later lookup does not wait. */
t_name	names_prepare(const t_names *names, t_slice text)
{
	t_name	name;

	name.text = text;
	name.key = 0;
	if (text.size - 1 < 8 && text.data[0] && text.data[text.size - 1])
	{
		name.key = ft_load_short(text);
		name.hash = ft_hash_word(name.key, names->seed);
	}
	else
		name.hash = ft_hash(text, names->seed);
	__builtin_prefetch(names->slots + (name.hash & names->mask));
	return (name);
}

t_slice	names_text(const t_names *names, int32_t number)
{
	const char		*stored = names->keys.data + (size_t)number
		* sizeof(uint64_t);
	const uint64_t	key = ft_load(stored);

	if (key & 0xff)
		return (ft_slice(stored, 8 - (size_t)__builtin_clzll(key) / 8));
	return (ft_slice(names->long_text.data + (uint32_t)(key >> 8), key >> 40));
}

void	names_prefetch(const t_names *names, int32_t number)
{
	__builtin_prefetch(names->keys.data + (size_t)number * sizeof(uint64_t));
}

bool	names_may_hold(const t_names *names, size_t size)
{
	return (size <= 8
		|| (size < names->size_in_use.size && names->size_in_use.data[size]));
}

size_t	names_size(const t_names *names)
{
	return (names->text_size);
}
