/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   moves_read.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "moves.h"

/* The size of the `L12-` that the text begins with, or 0. */
static size_t	label_size(t_slice text, char ant_letter)
{
	const size_t	digits = ft_count_digits(ft_drop(text, 1));

	if (digits == 0 || text.data[0] != ant_letter || digits + 1 == text.size
		|| text.data[digits + 1] != '-')
		return (0);
	return (digits + 2);
}

/* Where names may hold spaces, a move runs on until the next one begins. */
static bool	runs_on(t_move_reader *reader, size_t blank)
{
	t_slice	rest;

	if (!reader->spaced_names)
		return (false);
	rest = ft_drop(ft_peek(reader->in, blank + FT_SLACK), blank);
	return (rest.size > 1 && rest.data[0] == ' ' && !ft_is_white(rest.data[1])
		&& !label_size(ft_drop(rest, 1), reader->ant_letter));
}

/* One word at a time, since a line of moves has no limit. */
static void	read_move(t_move_reader *reader, t_token *token)
{
	size_t	size;
	size_t	label;

	size = 0;
	token->text = ft_peek(reader->in, 1);
	while (size < token->text.size && size < FT_LINE_LIMIT + FT_SLACK
		&& (!ft_is_white(token->text.data[size]) || runs_on(reader, size)))
		token->text = ft_peek(reader->in, ++size + 1);
	token->text = ft_take(ft_peek(reader->in, size), size);
	ft_skip(reader->in, size, 0);
	label = label_size(token->text, reader->ant_letter);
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

/* False for a comment, which means nothing here. */
static bool	read_hash_line(t_move_reader *reader, t_token *token)
{
	token->kind = TOKEN_STRAY;
	if (ft_read_line(reader->in, &token->text) == FT_LINE_TOO_LONG)
		return (true);
	token->text = ft_trim(token->text);
	token->room = token->text;
	if (ft_is(token->text, "#wait"))
		token->kind = TOKEN_END_OF_TURN;
	else if (ft_is(token->text, "#proof"))
		token->kind = TOKEN_PROOF;
	else if (ft_is(ft_first_field(&token->room), "#toll") && token->room.size)
	{
		token->kind = TOKEN_TOLL;
		if (ft_parse_number(ft_last_field(&token->room), &token->number)
			!= FT_NUMBER_OK)
			token->number = -1;
	}
	return (token->kind != TOKEN_STRAY);
}

void	moves_next(t_move_reader *reader, t_token *token)
{
	t_slice	next;

	next = ft_peek_past_blanks(reader->in);
	while (!reader->in_turn && (*next.data == '\n' || *next.data == '#'))
	{
		if (*next.data == '\n')
			ft_skip(reader->in, 1, 1);
		else if (read_hash_line(reader, token))
			return ;
		next = ft_peek_past_blanks(reader->in);
	}
	if (next.size > 0 && *next.data != '\n')
		read_move(reader, token);
	else if (reader->in_turn)
	{
		token->kind = TOKEN_END_OF_TURN;
		reader->in_turn = false;
	}
	else
		token->kind = TOKEN_END;
}
