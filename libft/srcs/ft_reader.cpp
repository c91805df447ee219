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

/*
** Reads the first three bytes, for a byte-order mark. They stay in `held`, so
** a caller that finds a binary format there can still set FT_BINARY.
*/
void	ft_reader_open(t_reader *reader, t_pool *pool, int fd)
{
	t_slice	head;

	ft_zero(reader, sizeof(*reader));
	reader->pool = pool;
	reader->fd = fd;
	reader->capacity = FT_BUFFER_SIZE;
	reader->data = (char *)ft_alloc(pool, reader->capacity + FT_SLACK, 1);
	ft_zero(reader->data, FT_SLACK);
	while (reader->held_size < 3 && !reader->finished)
		reader->held_size = ft_read_raw(reader, reader->held, 3);
	head = ft_slice(reader->held, reader->held_size);
	if (ft_starts(head, "\xff\xfe"))
		reader->encoding = FT_UTF16_LITTLE;
	else if (ft_starts(head, "\xfe\xff"))
		reader->encoding = FT_UTF16_BIG;
	if (reader->encoding != FT_UTF8)
		head = ft_drop(head, 2);
	else if (ft_is(head, "\xef\xbb\xbf"))
		head.size = 0;
	ft_copy(reader->held, head.data, head.size);
	reader->held_size = head.size;
}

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
