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

# include "verify/check.h"

/*
** A binary heap of resources, cheapest on top. Each has a `cost`: 0 at first.
*/
typedef struct s_costs
{
	int32_t	*entries;
	int64_t	*cost;
	size_t	count;
}	t_costs;

void	heap_open(t_costs *heap, t_pool *pool, int32_t resources);
void	heap_close(t_costs *heap, t_pool *pool);
void	heap_push(t_costs *heap, int32_t resource, int64_t cost);
int32_t	heap_pop(t_costs *heap);

bool	check_drone_proof(const t_checker *checker, const int64_t *tolls,
			int64_t turns);

#endif
