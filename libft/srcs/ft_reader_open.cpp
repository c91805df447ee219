/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_reader_open.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/*
** Reads the first three bytes, for a byte-order mark. They stay in `held`, so
** a caller that finds a binary format there can still set FT_BINARY.
*/
static void	begin(t_reader *reader, t_pool *pool)
{
	t_slice	head;

	reader->pool = pool;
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

void	ft_reader_open(t_reader *reader, t_pool *pool, int fd)
{
	ft_zero(reader, sizeof(*reader));
	reader->fd = fd;
	begin(reader, pool);
}

/* Reads bytes in memory just as it would a file of them. */
void	ft_reader_open_text(t_reader *reader, t_pool *pool, t_slice text)
{
	ft_zero(reader, sizeof(*reader));
	reader->fd = FT_KEEP;
	reader->source = text;
	if (!text.data)
		reader->source = ft_string("");
	begin(reader, pool);
}

/*
** The first bytes of a descriptor as they are, up to `wanted`, straight after
** opening. They are read again afterwards.
*/
t_slice	ft_peek_raw(t_reader *reader, size_t wanted)
{
	char	*bytes;
	size_t	size;

	bytes = (char *)ft_alloc(reader->pool, wanted, 1);
	size = 0;
	while (size < wanted && (!reader->finished || reader->held_size > 0))
		size += ft_read_raw(reader, bytes + size, wanted - size);
	if (reader->finished)
		reader->fd = FT_KEEP;
	reader->finished = false;
	reader->source = ft_slice(bytes, size);
	return (reader->source);
}
