/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   hashtable.h                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef HASHTABLE_H
# define HASHTABLE_H

# include "core/names.h"

/*
** The names, and a hashtable from name to number.
**
**   slots  [ hash bits above the mask | number + 1 ], or 0; probed linearly
**   keys   a word a name: one of up to 8 bytes is the word itself; a longer
**          one is [ size:24 | offset in long_text:32 | 0:8 ]
**
** A prepared name's key is that word if it is short, and else 0.
** The seed differs from run to run, so nobody can choose names that collide.
** Nothing is ever listed in the order of the slots.
*/
struct s_names
{
	uint32_t	*slots;
	uint32_t	mask;
	int32_t		count;
	size_t		text_size;
	uint64_t	seed;
	t_bytes		keys;
	t_bytes		long_text;
	t_bytes		size_in_use;
};

uint32_t	*names_lookup(const t_names *names, const t_name *name);

#endif
