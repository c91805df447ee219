/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_ints.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* Out of line, so that a push stays small enough to be inlined. */
__attribute__((noinline))
void	ft_ints_reserve(t_pool *pool, t_ints *ints, size_t more)
{
	int32_t	*larger;

	if (ints->capacity - ints->count >= more)
		return ;
	ints->capacity = ft_max(ints->count + more, 2 * ints->capacity + 16);
	larger = (int32_t *)ft_alloc(pool, ints->capacity, sizeof(int32_t));
	ft_copy(larger, ints->at, ints->count * sizeof(int32_t));
	ft_free(pool, ints->at);
	ints->at = larger;
}

void	ft_ints_push(t_pool *pool, t_ints *ints, int32_t value)
{
	if (__builtin_expect(ints->count == ints->capacity, 0))
		ft_ints_reserve(pool, ints, 1);
	ints->at[ints->count++] = value;
}

void	ft_ints_free(t_pool *pool, t_ints *ints)
{
	ft_free(pool, ints->at);
	ft_zero(ints, sizeof(*ints));
}

void	ft_reverse(int32_t *values, size_t count)
{
	int32_t	held;
	size_t	at;

	at = count / 2;
	while (at-- > 0)
	{
		held = values[at];
		values[at] = values[count - 1 - at];
		values[count - 1 - at] = held;
	}
}
