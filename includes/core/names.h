/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   names.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef NAMES_H
# define NAMES_H

# include "libft.h"

/*
** A set of names, numbered from 0 in the order in which they were added.
**
** To look many up, prepare them all and then find them all: preparing starts
** the fetch from memory that finding would otherwise wait for.
*/

# define NO_NAME -1

typedef struct s_names	t_names;

/* A name that is ready to look up. Only `text` is for the caller. */
typedef struct s_name
{
	t_slice		text;
	uint64_t	key;
	uint32_t	hash;
}	t_name;

t_names	*names_new(t_pool *pool);
t_name	names_prepare(const t_names *names, t_slice text);

/* False where the name is taken. */
bool	names_add(t_names *names, t_pool *pool, const t_name *name);

/* Adds a name that is known to be new, and that cannot be found afterwards. */
void	names_append(t_names *names, t_pool *pool, const t_name *name);

/* The name's number, or NO_NAME. */
int32_t	names_find(const t_names *names, t_slice text);
int32_t	names_find_prepared(const t_names *names, const t_name *name);

/* A second stage between preparing and finding, for a set that is large. */
void	names_prefetch_key(const t_names *names, const t_name *name);

/* False where no name has that size: a test that costs no hashing. */
bool	names_may_hold(const t_names *names, size_t size);

/* The text lasts until another name is added. */
t_slice	names_text(const t_names *names, int32_t number);
/* The bytes of all the names. */
size_t	names_size(const t_names *names);
void	names_prefetch(const t_names *names, int32_t number);

/* Frees what finding needs, once nothing more will be found or added. */
void	names_drop_index(t_names *names, t_pool *pool);

#endif
