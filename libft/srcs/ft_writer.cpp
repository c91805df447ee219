/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_writer.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* The buffer comes with the first byte, when earlier phases have freed some. */
void	ft_writer_open(t_writer *writer, t_pool *pool, int fd)
{
	ft_zero(writer, sizeof(*writer));
	writer->pool = pool;
	writer->fd = fd;
}

void	ft_message_open(t_writer *writer, char *buffer, size_t capacity)
{
	ft_zero(writer, sizeof(*writer));
	writer->data = buffer;
	writer->capacity = capacity;
}

void	ft_flush(t_writer *writer)
{
	if (writer->fd == FT_KEEP)
		return ;
	if (!ft_write_all(writer->fd, ft_slice(writer->data, writer->size)))
		ft_abort(writer->pool, "write failed");
	writer->size = 0;
}

/*
** Room for `size` bytes and FT_SLACK more, to write in place; the caller then
** adds what it wrote to the writer's size. Not for a message.
*/
char	*ft_reserve(t_writer *writer, size_t size)
{
	char	*old;

	if (writer->capacity - writer->size <= size)
		ft_flush(writer);
	if (writer->capacity - writer->size <= size)
	{
		old = writer->data;
		writer->capacity = ft_max(FT_BUFFER_SIZE, 2 * (writer->size + size));
		writer->data = (char *)ft_alloc(writer->pool,
				writer->capacity + FT_SLACK, 1);
		ft_copy(writer->data, old, writer->size);
		ft_free(writer->pool, old);
	}
	return (writer->data + writer->size);
}
