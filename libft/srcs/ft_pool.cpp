/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_pool.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

void	*ft_alloc(t_pool *pool, size_t count, size_t size)
{
	t_block	*block;
	size_t	bytes;

	block = NULL;
	if (!__builtin_mul_overflow(count, size, &bytes) && bytes < SIZE_MAX / 2)
		block = (t_block *)ft_system_malloc(sizeof(t_block) + bytes);
	if (!block)
	{
		ft_abort(pool, "out of memory");
		__builtin_unreachable();
	}
	block->older = pool->newest;
	block->newer = NULL;
	if (pool->newest)
		pool->newest->newer = block;
	pool->newest = block;
	return (block + 1);
}

void	*ft_alloc_zero(t_pool *pool, size_t count, size_t size)
{
	void	*memory;

	memory = ft_alloc(pool, count, size);
	ft_zero(memory, count * size);
	return (memory);
}
