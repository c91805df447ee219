/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   other_text.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "verify/output.h"

/*
** Whether the line begins with the word "error", perhaps after a logger's date
** and time: `ERROR`, `[Error] ...`, `2026/03/14 10:42:07 error`.
*/
bool	moves_is_refusal(t_slice line)
{
	t_slice	stamp;

	line = ft_drop(line, ft_span(line, " \t[(<"));
	stamp = ft_take(line, ft_span(line, "0123456789/:.,+-TZ \t[]()|"));
	if (ft_count_digits(stamp) > 0 && ft_contains(stamp, ":"))
		line = ft_drop(line, stamp.size);
	if (!ft_starts_any_case(line, "error"))
		return (false);
	line = ft_drop(line, 5);
	return (line.size == 0 || ft_span(line, " \t:.,;!([])>") > 0);
}

/* Whether any word of the line is a move, as in `Step 1: L1-hall`. */
bool	moves_line_has_move(t_slice line, char ant_letter)
{
	while (line.size > 0)
	{
		if (moves_label_size(ft_first_field(&line), ant_letter) > 0)
			return (true);
	}
	return (false);
}

/*
** The line that begins `at` bytes ahead, cut off `reach` bytes ahead. A line of
** moves has no limit, so only its start is read.
*/
static t_slice	peek_line_at(t_reader *reader, size_t at, size_t reach,
	char ant_letter)
{
	t_slice	ahead;
	size_t	end;

	end = at;
	ahead = ft_take(ft_peek(reader, end + 1), reach);
	while (end < ahead.size && ahead.data[end] != '\n'
		&& (end - at < FT_BUFFER_SIZE / 4
			|| !moves_label_size(ft_drop(ahead, at), ant_letter)))
	{
		end += ft_find(ft_drop(ahead, end), '\n');
		ahead = ft_take(ft_peek(reader, end + 1), reach);
	}
	return (ft_drop(ft_take(ahead, end), at));
}

/*
** Looks `reach` bytes ahead, as far as the first move, and consumes nothing.
** Under Epitech's heading `#tunnels`, a link may look like a move.
*/
t_outlook	moves_look_ahead(t_reader *reader, char ant_letter, size_t reach)
{
	t_outlook	outlook;
	t_slice		line;
	size_t		at;
	bool		in_links;

	ft_zero(&outlook, sizeof(outlook));
	in_links = false;
	at = 0;
	while (!outlook.has_move && at < reach && at < ft_peek(reader, at + 1).size)
	{
		line = peek_line_at(reader, at, reach, ant_letter);
		at += line.size + 1;
		line = ft_trim(line);
		if (ft_is(line, "#tunnels") || ft_is(line, "#moves"))
			in_links = ft_is(line, "#tunnels") && ant_letter == 'P';
		outlook.has_refusal |= moves_is_refusal(line);
		outlook.has_move = !in_links && !ft_starts(line, "#")
			&& moves_line_has_move(line, ant_letter);
	}
	outlook.is_complete = at < reach;
	return (outlook);
}

/*
** The start of the next line, trimmed: enough to tell what it is. A line of
** moves has no limit, so it is never read whole. Only blanks are taken.
*/
t_slice	moves_peek_line(t_reader *reader)
{
	t_slice	next;

	ft_peek_past_blanks(reader);
	next = ft_take(ft_peek(reader, FT_SLACK), FT_SLACK);
	return (ft_trim(ft_next_line(&next)));
}
