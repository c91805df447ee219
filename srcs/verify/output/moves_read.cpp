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

#include "tokens.h"

/* 16 MiB and 64 MiB. */
#define SKIPPED_TEXT_LIMIT 16777216
#define IDLE_LIMIT 67108864

static bool	is_idle(const t_move_reader *reader)
{
	return (reader->in->taken - reader->gained_at >= IDLE_LIMIT);
}

static void	parse_toll(t_token *token)
{
	t_slice	number;

	token->room = token->text;
	ft_first_field(&token->room);
	number = ft_last_field(&token->room);
	if (ft_starts(number, "@"))
	{
		token->kind = TOKEN_TIMED_TOLL;
		number = ft_drop(number, 1);
	}
	if (ft_parse_number(number, &token->number) != FT_NUMBER_OK)
		token->number = -1;
}

/* False for a comment, which means nothing here. */
static bool	read_hash_line(t_move_reader *reader, t_token *token)
{
	static const t_token_kind	kinds[] = {TOKEN_STRAY, TOKEN_END_OF_TURN,
		TOKEN_PROOF, TOKEN_TOLL};

	token->kind = TOKEN_STRAY;
	if (ft_read_line(reader->in, &token->text) == FT_LINE_TOO_LONG)
		return (true);
	token->text = ft_trim(token->text);
	token->kind = kinds[moves_keyword(token->text)];
	if (token->kind == TOKEN_TOLL)
		parse_toll(token);
	return (token->kind != TOKEN_STRAY);
}

static void	next_token(t_move_reader *reader, t_token *token)
{
	t_slice	next;

	next = ft_peek_past_blanks(reader->in);
	while (!reader->in_turn && (*next.data == '\n' || *next.data == '#'))
	{
		if (is_idle(reader))
			return ;
		if (*next.data == '\n')
			ft_skip(reader->in, 1, 1);
		else if (read_hash_line(reader, token))
			return ;
		next = ft_peek_past_blanks(reader->in);
	}
	if (next.size > 0 && *next.data != '\n')
		move_read(reader, token);
	else if (reader->in_turn)
	{
		token->kind = TOKEN_END_OF_TURN;
		reader->in_turn = false;
	}
	else
		token->kind = TOKEN_END;
}

/* Text that goes on for too long without a move is stray after all. */
void	moves_next(t_move_reader *reader, t_token *token)
{
	const int64_t	began = reader->in->taken;

	token->kind = TOKEN_IDLE;
	next_token(reader, token);
	while (reader->skips_text && token->kind == TOKEN_STRAY && !is_idle(reader)
		&& reader->in->taken - began < SKIPPED_TEXT_LIMIT)
		next_token(reader, token);
	if (is_idle(reader))
		token->kind = TOKEN_IDLE;
	else if (token->kind == TOKEN_MOVE || (token->kind == TOKEN_TOLL
			&& token->number > 0) || token->kind == TOKEN_TIMED_TOLL)
		reader->gained_at = reader->in->taken;
}
