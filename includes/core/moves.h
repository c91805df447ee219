/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   moves.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef MOVES_H
# define MOVES_H

# include "core/solution.h"

/* The text after the map: a line of moves a turn, then maybe a proof. */

typedef struct s_move_writer
{
	t_writer		*out;
	const t_colony	*colony;
	char			ant_letter;
}	t_move_writer;

/*
** TOKEN_STRAY is text that is none of the others. TOKEN_IDLE: too much has come
** without a move or a toll.
*/
typedef enum e_token_kind
{
	TOKEN_MOVE,
	TOKEN_END_OF_TURN,
	TOKEN_PROOF,
	TOKEN_TOLL,
	TOKEN_TIMED_TOLL,
	TOKEN_STRAY,
	TOKEN_IDLE,
	TOKEN_END
}	t_token_kind;

/*
** A move has an ant as its `number`, and a toll its amount or its turn; -1
** where that is out of range. The slices last until the next token.
*/
typedef struct s_token
{
	t_token_kind	kind;
	t_slice			text;
	t_slice			room;
	int64_t			number;
}	t_token;

/*
** With `skips_text`, stray text is read past. `gained_at` is how much had been
** taken at the last move or toll.
*/
typedef struct s_move_reader
{
	t_reader	*in;
	char		ant_letter;
	bool		spaced_names;
	bool		skips_text;
	bool		in_turn;
	int64_t		gained_at;
}	t_move_reader;

/*
** What lies ahead in an output. `is_complete`: it was not cut off by a limit.
*/
typedef struct s_outlook
{
	bool	has_move;
	bool	has_refusal;
	bool	is_complete;
}	t_outlook;

t_move_writer	moves_writer(t_writer *out, const t_colony *colony,
					char ant_letter);
void			moves_put_turn(const t_move_writer *writer, t_turn turn);
void			moves_put_proof(const t_move_writer *writer,
					const t_tolls *tolls);
void			moves_list_routes(const t_move_writer *writer,
					const t_routes *routes);

/* Every turn of routes that are one ant wide, much faster than by turns. */
void			moves_put_routes(const t_move_writer *writer, t_pool *pool,
					const t_routes *routes, int64_t turns);

void			moves_next(t_move_reader *reader, t_token *token);
t_slice			moves_peek_line(t_reader *reader);
size_t			moves_label_size(t_slice text, char ant_letter);
bool			moves_is_wait(t_slice line);
bool			moves_is_keyword(t_slice line);

bool			moves_is_refusal(t_slice line);
bool			moves_line_has_move(t_slice line, char ant_letter);
t_outlook		moves_look_ahead(t_reader *reader, char ant_letter,
					size_t reach);

#endif
