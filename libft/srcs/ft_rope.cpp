/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_rope.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

#define FIRST_PIECE 65536
#define LARGEST_PIECE 4194304

static void	begin_piece(t_pool *pool, t_rope *rope)
{
	t_slice	*full;

	full = (t_slice *)ft_bytes_extend(pool, &rope->full_pieces,
			sizeof(t_slice));
	*full = ft_slice(rope->last.data, rope->last.size);
	rope->last.capacity = ft_max(FIRST_PIECE,
			ft_min(4 * (int64_t)full->size, LARGEST_PIECE));
	rope->last.data = (char *)ft_alloc(pool, rope->last.capacity, 1);
	rope->last.size = 0;
}

void	ft_rope_add(t_pool *pool, t_rope *rope, t_slice text)
{
	t_slice	part;

	while (text.size > 0)
	{
		if (rope->last.size == rope->last.capacity)
			begin_piece(pool, rope);
		part = ft_take(text, rope->last.capacity - rope->last.size);
		ft_copy(rope->last.data + rope->last.size, part.data, part.size);
		rope->last.size += part.size;
		text = ft_drop(text, part.size);
	}
}

void	ft_rope_put(t_writer *writer, const t_rope *rope)
{
	const t_slice	*pieces = (const t_slice *)rope->full_pieces.data;
	size_t			at;

	at = 0;
	while (at < rope->full_pieces.size / sizeof(t_slice))
		ft_put(writer, pieces[at++]);
	ft_put(writer, ft_slice(rope->last.data, rope->last.size));
}
