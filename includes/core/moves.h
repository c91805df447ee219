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

# include "core/tags.h"

/* What follows the map: a line of moves a turn, and then maybe a proof. */

/* The lines that look like comments, and have a meaning among the moves. */
# define WAIT_LINE "#wait"
# define PROOF_LINE "#proof"
# define TOLL_WORD "#toll"

/* The most rooms x turns that are planned or proved over time: 2^28. */
# define ROOM_TURN_LIMIT 268435456

/* For a network it is (rooms + one-way tunnels) x turns: 2^26. */
# define NETWORK_LIMIT 67108864

/*
** The `count` ants that are numbered from `ant` on go through a tunnel. Where
** that takes several turns, the move is listed twice: as it begins, with the
** `turns_left` after this one, and as it ends, when it `was_under_way`.
*/
typedef struct s_move
{
	int32_t	ant;
	int32_t	count;
	int32_t	from;
	int32_t	to;
	int32_t	turns_left;
	bool	was_under_way;
}	t_move;

/* The moves of one turn, in the order of printing. */
typedef struct s_turn
{
	t_move	*moves;
	size_t	count;
}	t_turn;

/* In place of a span's turns: the toll is on an exit's limit. */
# define ALL_TURNS -1

/* A room at the end of each of those turns, or a tunnel entered in each. */
typedef struct s_toll_span
{
	int32_t	resource;
	int32_t	first;
	int32_t	last;
}	t_toll_span;

/*
** A proof. That of a still colony has `amounts`, one for each resource, or NULL
** where all are 0. That over time lists `room_turns`, each an int64_t: turn *
** rooms + room. That of a network lists `spans`.
*/
typedef struct s_tolls
{
	int64_t	*amounts;
	t_bytes	room_turns;
	t_bytes	spans;
}	t_tolls;

typedef enum e_keyword
{
	KEYWORD_NONE,
	KEYWORD_WAIT,
	KEYWORD_PROOF,
	KEYWORD_TOLL
}	t_keyword;

size_t		moves_label_size(t_slice text, char ant_letter);
t_keyword	moves_keyword(t_slice line);

#endif
