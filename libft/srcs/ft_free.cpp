/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_free.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* Gives one array back early, to keep the peak low. NULL is fine. */
void	ft_free(t_pool *pool, void *memory)
{
	t_block	*block;

	if (!memory)
		return ;
	block = (t_block *)memory - 1;
	if (block->older)
		block->older->newer = block->newer;
	if (block->newer)
		block->newer->older = block->older;
	else
		pool->newest = block->older;
	ft_system_free(block);
}

void	ft_pool_free(t_pool *pool)
{
	t_block	*block;

	while (pool->newest)
	{
		block = pool->newest;
		pool->newest = block->older;
		ft_system_free(block);
	}
}
