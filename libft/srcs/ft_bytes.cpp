/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_bytes.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* Out of line, so that extending stays small enough to be inlined. */
__attribute__((noinline))
static void	grow(t_pool *pool, t_bytes *bytes, size_t more)
{
	char	*larger;

	bytes->capacity = ft_max(bytes->size + more, 2 * bytes->capacity + 64);
	larger = (char *)ft_alloc(pool, bytes->capacity, 1);
	if (bytes->data)
		ft_copy(larger, bytes->data, bytes->size);
	ft_free(pool, bytes->data);
	bytes->data = larger;
}

/* Returns the new, unset bytes at the end. The array may move. */
void	*ft_bytes_extend(t_pool *pool, t_bytes *bytes, size_t more)
{
	if (!bytes->data || bytes->capacity - bytes->size < more)
		grow(pool, bytes, more);
	bytes->size += more;
	return (bytes->data + bytes->size - more);
}

void	ft_bytes_add(t_pool *pool, t_bytes *bytes, t_slice text)
{
	ft_copy(ft_bytes_extend(pool, bytes, text.size), text.data, text.size);
}
