/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   head_parse.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* The digits of MAZE_SIDE_LIMIT. A longer number is a row. */
#define SIZE_DIGITS 7

/* A size or an end, such as `9`, `9x11` or `3,4`; never the last line. */
static bool	take_numbers(t_head *head, t_slice line, t_slice rest)
{
	int	count;

	if (ft_span(rest, " \t\n") == rest.size
		|| ft_count_digits(ft_trim(line)) > SIZE_DIGITS
		|| ft_span(ft_trim(line), "xX") > 0 || ft_contains(line, "XX")
		|| ft_contains(line, "xx"))
		return (false);
	count = line_numbers(line, " \t,xX()", head->numbers + head->count,
			HEAD_NUMBERS - head->count);
	head->count += count;
	head->number_lines += count > 0;
	return (count > 0);
}

t_slice	head_parse(t_head *head, const t_alphabet *alphabet, t_slice text,
	int number_lines)
{
	t_slice	rest;
	t_slice	line;
	int64_t	lines;

	ft_zero(head, sizeof(*head));
	rest = text;
	lines = 0;
	while (rest.size > 0)
	{
		line = ft_next_line(&rest);
		lines++;
		if (ft_trim(line).size == 0)
			continue ;
		if (head->number_lines < number_lines && take_numbers(head, line, rest))
			head->line = lines;
		else if (!is_note(alphabet, line) || ft_span(line, " \t,0123456789")
			== line.size)
			break ;
		text = rest;
	}
	return (text);
}
