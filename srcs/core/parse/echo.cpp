/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   echo.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

void	echo_text(t_parser *parser, t_slice text)
{
	if (parser->flags & MAP_ECHO)
		ft_rope_add(parser->pool, &parser->map->echo, text);
}

void	echo_line(t_parser *parser, t_slice line)
{
	echo_text(parser, line);
	echo_text(parser, ft_string("\n"));
}

/* Leaves out the comments that have a meaning among the moves. */
void	echo_comment(t_parser *parser, t_slice line)
{
	if (parser->gap_line == parser->reader->line - 1)
		parser->gap_line++;
	if (parser->dialect->ants_heading || (moves_keyword(line) != KEYWORD_NONE
			&& !parser_allows(parser, RULE_ECHO_ALL)))
		return ;
	echo_line(parser, line);
	if (parser->flags & MAP_COMMENTS)
	{
		ft_bytes_add(parser->pool, &parser->map->comments, line);
		ft_bytes_add(parser->pool, &parser->map->comments, ft_string("\n"));
	}
}

void	enter_stage(t_parser *parser, t_stage stage)
{
	static const char *const	headings[] = {"", "#rooms", "#tunnels"};

	if (stage != parser->stage && parser->dialect->ants_heading)
		echo_line(parser, ft_string(headings[stage]));
	parser->stage = stage;
}

/* The map in its clean form, if its syntax echoes, and the line after it. */
void	map_echo(const t_map *map, t_writer *out)
{
	if (map->echo.last.size == 0)
		return ;
	ft_rope_put(out, &map->echo);
	if (map->dialect.ants_heading)
		ft_print(out, "#moves");
	ft_put_char(out, '\n');
}
