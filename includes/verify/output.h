/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   output.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef OUTPUT_H
# define OUTPUT_H

# include "core/map.h"
# include "core/moves.h"

/* Reading a solver's output: the echo of the map, the moves, and other text. */

/* A command's own limits on a map. False, with the error, past them. */
typedef bool	(*t_size_check)(const t_map *map, t_error *error);

/*
** How a map is read for the judge. `fits` may be NULL. `is_all_valid`: this is
** the echo of a map that has no invalid line. `skipped_refusal` is set by
** reading: a line between the map's end and the moves says "error".
*/
typedef struct s_map_bounds
{
	t_size_check	fits;
	bool			is_all_valid;
	bool			skipped_refusal;
}	t_map_bounds;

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

/* What lies ahead in an output. `is_complete`: no limit cut it off. */
typedef struct s_outlook
{
	bool	has_move;
	bool	has_refusal;
	bool	is_complete;
}	t_outlook;

/*
** What a move or a toll names: the room `to`, or the tunnel between `from` and
** `to`. Either is NO_ROOM where it is not named, or is `unknown`.
*/
typedef struct s_named
{
	int32_t	from;
	int32_t	to;
	t_slice	unknown;
}	t_named;

/*
** map_read; but with MAP_IN_OUTPUT, it stops where the moves or the solver's
** own text begin.
*/
bool		map_read_within(t_map *map, t_pool *pool, t_map_source source,
				t_map_bounds *bounds);

void		moves_next(t_move_reader *reader, t_token *token);
t_named		moves_find_rooms(const t_colony *colony, t_slice text);

/*
** Fly-in leaves open how a link is spelt. This is the neighbour of `from` in
** any word that holds both their names, such as `yard->mast`; or NO_ROOM.
*/
int32_t		moves_find_link(const t_colony *colony, t_slice word, int32_t from);

t_slice		moves_peek_line(t_reader *reader);
bool		moves_is_refusal(t_slice line);
bool		moves_line_has_move(t_slice line, char ant_letter);
t_outlook	moves_look_ahead(t_reader *reader, char ant_letter, size_t reach);

#endif
