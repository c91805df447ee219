/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   move_syntax.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/moves.h"

/* The size of the `L12-` that the text begins with; 0 where it is no move. */
size_t	moves_label_size(t_slice text, char ant_letter)
{
	const size_t	digits = ft_count_digits(ft_drop(text, 1));

	if (digits == 0 || text.data[0] != ant_letter || digits + 1 == text.size
		|| text.data[digits + 1] != '-')
		return (0);
	return (digits + 2);
}

/* What a trimmed line stands for among the moves, if it is not a comment. */
t_keyword	moves_keyword(t_slice line)
{
	if (ft_is(line, WAIT_LINE))
		return (KEYWORD_WAIT);
	if (ft_is(line, PROOF_LINE))
		return (KEYWORD_PROOF);
	if (ft_is(ft_first_field(&line), TOLL_WORD) && line.size > 0)
		return (KEYWORD_TOLL);
	return (KEYWORD_NONE);
}
