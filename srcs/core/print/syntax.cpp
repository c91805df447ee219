/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   syntax.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "syntax.h"

/* The size of the `L12-` that the text begins with; 0 where it is no move. */
size_t	moves_label_size(t_slice text, char ant_letter)
{
	const size_t	digits = ft_count_digits(ft_drop(text, 1));

	if (digits == 0 || text.data[0] != ant_letter || digits + 1 == text.size
		|| text.data[digits + 1] != '-')
		return (0);
	return (digits + 2);
}

/* What a trimmed line stands for; TOKEN_STRAY for a plain comment. */
t_token_kind	keyword_kind(t_slice line)
{
	if (ft_is(line, WAIT_LINE))
		return (TOKEN_END_OF_TURN);
	if (ft_is(line, PROOF_LINE))
		return (TOKEN_PROOF);
	if (ft_is(ft_first_field(&line), TOLL_WORD) && line.size > 0)
		return (TOKEN_TOLL);
	return (TOKEN_STRAY);
}

/* Whether the line is a turn in which no ant moves. */
bool	moves_is_wait(t_slice line)
{
	return (keyword_kind(line) == TOKEN_END_OF_TURN);
}

/* Whether a comment would have a meaning among the moves. */
bool	moves_is_keyword(t_slice line)
{
	return (keyword_kind(line) != TOKEN_STRAY);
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
