/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_put.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* Long text goes straight out, past the buffer. */
void	ft_put(t_writer *writer, t_slice text)
{
	if (!writer->pool)
		text = ft_take(text, writer->capacity - writer->size);
	else if (text.size < FT_BUFFER_SIZE / 4 || writer->fd == FT_KEEP)
		ft_reserve(writer, text.size);
	else
	{
		ft_flush(writer);
		if (!ft_write_all(writer->fd, text))
			ft_abort(writer->pool, "write failed");
		return ;
	}
	ft_copy(writer->data + writer->size, text.data, text.size);
	writer->size += text.size;
}

void	ft_put_char(t_writer *writer, char byte)
{
	if (writer->size < writer->capacity)
		writer->data[writer->size++] = byte;
	else
		ft_put(writer, ft_slice(&byte, 1));
}

/* Turns what a FT_KEEP writer holds into a reader's whole input. */
void	ft_read_back(t_reader *reader, t_writer *writer)
{
	ft_zero(ft_reserve(writer, 0), FT_SLACK);
	ft_zero(reader, sizeof(*reader));
	reader->pool = writer->pool;
	reader->data = writer->data;
	reader->end = writer->size;
	reader->capacity = writer->capacity;
	reader->finished = true;
}

void	ft_put_number(t_writer *writer, int64_t value)
{
	char	digits[FT_NUMBER_SIZE];

	ft_put(writer, ft_slice(digits, ft_format_number(digits, value)));
}

/* Adds spaces until the writer holds `size` bytes; its buffer must fit them. */
void	ft_pad(t_writer *writer, size_t size)
{
	size_t	missing;

	missing = ft_max(0, (int64_t)size - (int64_t)writer->size);
	while (missing-- > 0)
		ft_put_char(writer, ' ');
}
