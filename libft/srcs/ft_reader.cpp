/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_reader.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* Moves the unread bytes to the front, of a larger buffer if they need one. */
static void	make_room(t_reader *reader)
{
	const size_t	unread = reader->end - reader->at;
	char			*old;

	old = reader->data;
	if (unread > reader->capacity / 2)
	{
		reader->capacity *= 2;
		reader->data = (char *)ft_alloc(reader->pool,
				reader->capacity + FT_SLACK, 1);
	}
	ft_copy(reader->data, old + reader->at, unread);
	if (old != reader->data)
		ft_free(reader->pool, old);
	reader->at = 0;
	reader->end = unread;
}

/* Adds to the unread bytes, which may move; false at the end of the input. */
bool	ft_reader_fill(t_reader *reader)
{
	size_t	got;

	if (reader->capacity - reader->end < FT_BUFFER_SIZE / 2)
		make_room(reader);
	got = 0;
	while (got == 0 && (!reader->finished || reader->held_size > 0))
		got = ft_read_decoded(reader, reader->data + reader->end,
				reader->capacity - reader->end);
	reader->end += got;
	ft_zero(reader->data + reader->end, FT_SLACK);
	return (got > 0);
}

/* Frees the buffer early, so that the next phase reuses its pages. */
void	ft_reader_close(t_reader *reader)
{
	ft_free(reader->pool, reader->data);
	reader->data = NULL;
}

/* Puts back the line that ft_read_line just gave, or the end of that line. */
void	ft_unread_line(t_reader *reader, t_slice line)
{
	const size_t	size = reader->data + reader->at - line.data;

	reader->at -= size;
	reader->taken -= (int64_t)size;
	reader->line--;
}
