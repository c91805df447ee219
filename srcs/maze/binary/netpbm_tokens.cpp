/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   netpbm_tokens.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "netpbm.h"

/* Skips white space and comments; what follows, or nothing after a refusal. */
t_slice	netpbm_next_token(t_io *io)
{
	t_slice	unread;
	size_t	skipped;
	bool	in_comment;

	skipped = 0;
	in_comment = false;
	unread = ft_peek(&io->in, 1);
	while (unread.size > 0 && io->error.size == 0 && (in_comment
			|| *unread.data == '#' || ft_is_white(*unread.data)))
	{
		if (++skipped == FT_LINE_LIMIT)
			ft_refuse_at(io, io->in.line + 1,
				"white space or a comment reaches the limit of 1 MiB");
		in_comment = (in_comment || *unread.data == '#') && *unread.data != '\n'
			&& *unread.data != '\r';
		ft_skip(&io->in, 1, *unread.data == '\n');
		unread = ft_peek(&io->in, 1);
	}
	if (io->error.size > 0)
		unread.size = 0;
	return (unread);
}

/* A comment may touch the number. */
int64_t	netpbm_number(t_io *io)
{
	t_slice	text;
	size_t	digits;
	int64_t	number;

	if (netpbm_next_token(io).size == 0)
		return (-1);
	text = ft_peek(&io->in, FT_QUOTE_LIMIT + 1);
	digits = ft_count_digits(ft_take(text, FT_QUOTE_LIMIT));
	if (ft_parse_number(ft_take(text, digits), &number) != FT_NUMBER_OK
		|| (digits < text.size && !ft_is_white(text.data[digits])
			&& text.data[digits] != '#'))
		return (-1);
	ft_skip(&io->in, digits, 0);
	return (number);
}

/* One white byte comes before binary pixels. A comment's line end will do. */
void	netpbm_skip_delimiter(t_io *io)
{
	t_slice	next;
	size_t	skipped;

	next = ft_take(ft_peek(&io->in, 1), 1);
	skipped = 0;
	if (ft_is(next, "#"))
	{
		while (next.size > 0 && !ft_is(next, "\n") && !ft_is(next, "\r")
			&& skipped++ < FT_LINE_LIMIT)
		{
			ft_skip(&io->in, 1, 0);
			next = ft_take(ft_peek(&io->in, 1), 1);
		}
	}
	ft_skip(&io->in, next.size, 0);
}
