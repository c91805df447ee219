/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   moves.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef MOVES_H
# define MOVES_H

# include "colony.h"

/* The text after the map: a line of moves a turn, then maybe a proof. */

typedef struct s_move_writer
{
	t_writer		*out;
	const t_colony	*colony;
	char			ant_letter;
	bool			in_turn;
}	t_move_writer;

typedef enum e_token_kind
{
	TOKEN_MOVE,
	TOKEN_END_OF_TURN,
	TOKEN_PROOF,
	TOKEN_TOLL,
	TOKEN_STRAY,
	TOKEN_END
}	t_token_kind;

/*
** A move has an ant as its `number`, and a toll its amount; -1 where that is
** out of range. The slices last until the next token.
*/
typedef struct s_token
{
	t_token_kind	kind;
	t_slice			text;
	t_slice			room;
	int64_t			number;
}	t_token;

typedef struct s_move_reader
{
	t_reader	*in;
	char		ant_letter;
	bool		spaced_names;
	bool		in_turn;
}	t_move_reader;

/*
** A run as the checker saw it. `turns` and `moves` count what was legal.
** `optimum` is 0 where the colony has no solution.
** `verdict` is the line to print. A foul names an ant and a room where it can:
** else they are 0 and NO_ROOM. Where `log_limit` is above 0, `log` keeps that
** many entries at most: an ant and a room for a move, a 0 after each turn.
*/
typedef struct s_run
{
	bool	legal;
	bool	proved;
	int64_t	turns;
	int64_t	moves;
	int64_t	optimum;
	int64_t	*tolls;
	int64_t	foul_turn;
	int32_t	foul_ant;
	int32_t	foul_room;
	t_slice	verdict;
	size_t	log_limit;
	t_ints	log;
}	t_run;

t_move_writer	moves_writer(t_writer *out, const t_colony *colony,
					char ant_letter);
void			moves_put(t_move_writer *writer, int64_t ant, int32_t room);
void			moves_end_turn(t_move_writer *writer);
void			moves_put_proof(t_move_writer *writer, const int64_t *tolls);
void			move_read(t_move_reader *reader, t_token *token);
void			moves_next(t_move_reader *reader, t_token *token);

#endif
