/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_pool_mark.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* A point that the pool can be taken back to, for work that is repeated. */
void	*ft_pool_mark(t_pool *pool)
{
	return (ft_alloc(pool, 1, 1));
}

/*
** Frees all that was allocated since the mark, and the mark. That includes an
** older array that has grown since, so none may.
*/
void	ft_pool_release(t_pool *pool, void *mark)
{
	while ((void *)(pool->newest + 1) != mark)
		ft_free(pool, pool->newest + 1);
	ft_free(pool, mark);
}
