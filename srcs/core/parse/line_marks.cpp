/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   line_marks.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

/*
** Rooms and tunnels mostly stand on consecutive lines, so a mark is kept only
** where other lines come between: an item, and how many such lines precede it.
*/
void	mark_line(t_parser *parser)
{
	const t_ints	*others = parser->line_marks + 1;
	const int32_t	items = parser->colony->rooms
		+ (int32_t)(parser->colony->tunnels.count / 2);
	const int32_t	other_lines = (int32_t)parser->reader->line - items;

	if (others->count > 0 && others->at[others->count - 1] == other_lines)
		return ;
	if (others->count > 0 && parser->line_marks->at[others->count - 1] == items)
	{
		others->at[others->count - 1] = other_lines;
		return ;
	}
	ft_ints_push(parser->pool, parser->line_marks, items);
	ft_ints_push(parser->pool, parser->line_marks + 1, other_lines);
}

int64_t	parser_line_of(const t_parser *parser, int32_t item)
{
	const t_ints	*items = parser->line_marks;
	const size_t	after = ft_lower_bound(items->at, items->count, item + 1);

	return (item + 1 + parser->line_marks[1].at[after - 1]);
}
