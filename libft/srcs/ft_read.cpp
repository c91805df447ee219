/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_read.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:23 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:23 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

static int64_t	read_source(t_reader *reader, char *into, size_t size)
{
	const t_slice	part = ft_take(reader->source, size);

	if (part.size == 0 && reader->fd != FT_KEEP)
		return (ft_system_read(reader->fd, into, ft_min(size, FT_CALL_LIMIT)));
	ft_copy(into, part.data, part.size);
	reader->source = ft_drop(reader->source, part.size);
	return ((int64_t)part.size);
}

/* The held bytes, then what one read gives. */
size_t	ft_read_raw(t_reader *reader, char *into, size_t size)
{
	const size_t	held = reader->held_size;
	int64_t			got;

	ft_copy(into, reader->held, held);
	reader->held_size = 0;
	if (reader->finished)
		return (held);
	got = read_source(reader, into + held, size - held);
	if (got < 0 && reader->fd != 0)
		ft_abort(reader->pool, "read failed on the descriptor that was named; "
			"open it, as in 3< file");
	if (got < 0)
		ft_abort(reader->pool, "read failed");
	reader->finished = got == 0;
	return (held + got);
}
