/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   move_word.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:05:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 07:05:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "tokens.h"

/* Where names may hold spaces, a move runs on until the next one begins. */
static bool	runs_on(t_move_reader *reader, size_t blank)
{
	t_slice	rest;

	if (!reader->spaced_names)
		return (false);
	rest = ft_drop(ft_peek(reader->in, blank + FT_SLACK), blank);
	return (rest.size > 1 && rest.data[0] == ' ' && !ft_is_white(rest.data[1])
		&& !moves_label_size(ft_drop(rest, 1), reader->ant_letter));
}

/* One word at a time, since a line of moves has no limit. */
static t_slice	take_word(t_move_reader *reader)
{
	t_slice	text;
	size_t	size;
	size_t	plain;

	size = 0;
	text = ft_peek(reader->in, 8);
	while (size < text.size && size < FT_LINE_LIMIT + FT_SLACK)
	{
		plain = ft_first_marked(ft_bytes_below(ft_load(text.data + size),
					' ' + 1));
		if (plain == 0 && (ft_is_blank(text.data[size])
				|| text.data[size] == '\n') && !runs_on(reader, size))
			break ;
		size += plain + (plain == 0);
		text = ft_peek(reader->in, size + 8);
	}
	text = ft_take(ft_peek(reader->in, size), size);
	ft_skip(reader->in, size, 0);
	return (text);
}

void	move_read(t_move_reader *reader, t_token *token)
{
	size_t	label;

	token->text = take_word(reader);
	label = moves_label_size(token->text, reader->ant_letter);
	token->kind = TOKEN_STRAY;
	if (label == 0)
		return ;
	token->kind = TOKEN_MOVE;
	token->room = ft_drop(token->text, label);
	if (ft_parse_number(ft_slice(token->text.data + 1, label - 2),
			&token->number) != FT_NUMBER_OK)
		token->number = -1;
	reader->in_turn = true;
}

/* Where tunnels have tags no name holds a dash, so `a-b` is a tunnel. */
t_named	moves_find_rooms(const t_colony *colony, t_slice text)
{
	t_named	named;

	named.from = NO_ROOM;
	named.to = NO_ROOM;
	if (colony_has_tags(colony) && ft_find(text, '-') < text.size)
	{
		named.unknown = ft_take(text, ft_find(text, '-'));
		named.from = names_find(colony->names, named.unknown);
		if (named.from == NO_ROOM)
			return (named);
		text = ft_drop(text, named.unknown.size + 1);
	}
	named.unknown = text;
	named.to = names_find(colony->names, text);
	return (named);
}
