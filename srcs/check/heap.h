/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   heap.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef HEAP_H
# define HEAP_H

# include "check.h"

/* A binary heap of rooms, cheapest on top. `cost` has one for each room. */
typedef struct s_heap
{
	int32_t	*rooms;
	int64_t	*cost;
	size_t	count;
}	t_heap;

void	heap_push(t_heap *heap, int32_t room, int64_t cost);
int32_t	heap_pop(t_heap *heap);

#endif
