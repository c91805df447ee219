/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_lines.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* All unread bytes: `wanted` or more, unless the input ends first. */
t_slice	ft_peek(t_reader *reader, size_t wanted)
{
	bool	more;

	more = true;
	while (more && reader->end - reader->at < wanted)
		more = ft_reader_fill(reader);
	return (ft_slice(reader->data + reader->at, reader->end - reader->at));
}

/* Takes bytes that ft_peek has shown, with that many line ends among them. */
void	ft_skip(t_reader *reader, size_t bytes, int64_t lines)
{
	reader->at += bytes;
	reader->taken += (int64_t)bytes;
	reader->line += lines;
}

/* Takes blanks, a line's worth at most, and shows what follows them. */
t_slice	ft_peek_past_blanks(t_reader *reader)
{
	size_t	skipped;

	skipped = 0;
	while (skipped++ < FT_LINE_LIMIT && ft_is_blank(*ft_peek(reader, 1).data))
		ft_skip(reader, 1, 0);
	return (ft_peek(reader, 1));
}

/* Takes the line ends that are next in the buffer, all at once. */
void	ft_skip_empty_lines(t_reader *reader)
{
	size_t	count;

	count = 0;
	while (reader->data[reader->at + count] == '\n')
		count++;
	ft_skip(reader, count, (int64_t)count);
}

/* The next line, without its end. It lasts until the reader is used again. */
t_line	ft_read_line(t_reader *reader, t_slice *line)
{
	t_slice	unread;
	size_t	size;

	unread = ft_peek(reader, 1);
	size = ft_find(unread, '\n');
	while (size == unread.size && size < FT_LINE_LIMIT)
	{
		unread = ft_peek(reader, size + 1);
		if (unread.size == size)
			break ;
		size += ft_find(ft_drop(unread, size), '\n');
	}
	*line = ft_take(unread, size);
	if (unread.size == 0)
		return (FT_LINE_END);
	ft_skip(reader, size + (size < unread.size), 1);
	if (size >= FT_LINE_LIMIT)
		return (FT_LINE_TOO_LONG);
	return (FT_LINE_OK);
}
