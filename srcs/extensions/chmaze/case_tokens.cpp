/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   case_tokens.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

bool	refuse_case(t_case_reader *reader, const char *format, ...)
{
	va_list	arguments;

	ft_refuse_at(reader->io, reader->io->in.line + 1, "case %l: ",
		reader->maze->number);
	va_start(arguments, format);
	ft_vprint(&reader->io->error, format, &arguments);
	va_end(arguments);
	return (false);
}

/* Moves to the next token or the end; false where white space has no end. */
bool	skip_white(t_case_reader *reader)
{
	t_slice	unread;
	size_t	skipped;

	skipped = 0;
	unread = ft_peek(&reader->io->in, 1);
	while (unread.size > 0 && ft_is_white(unread.data[0]))
	{
		if (++skipped == FT_LINE_LIMIT)
			return (refuse_case(reader,
					"white space reaches the limit of 1 MiB"));
		ft_skip(&reader->io->in, 1, unread.data[0] == '\n');
		unread = ft_peek(&reader->io->in, 1);
	}
	return (true);
}
