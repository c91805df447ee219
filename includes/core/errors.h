/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   errors.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef ERRORS_H
# define ERRORS_H

# include "libft.h"

/*
** An error is a value. A caller that needs to know what went wrong reads its
** kind, never its words. The words name no option or command: each front end
** adds its own hint, by the kind.
*/

/* The first four are general. Each of the others has a remedy of its own. */
typedef enum e_error_kind
{
	ERROR_NONE,
	ERROR_INVALID,
	ERROR_UNSOLVABLE,
	ERROR_PAST_LIMIT,
	ERROR_TOO_LARGE_TO_SHOW,
	ERROR_TOO_MANY_ANTS,
	ERROR_UNKNOWN_COMMAND,
	ERROR_SELF_LINK,
	ERROR_SPACE_IN_NAME,
	ERROR_NAME_LIKE_A_MOVE,
	ERROR_COMMENT_AFTER_TEXT,
	ERROR_DIALECT_FORBIDS,
	ERROR_DIALECT_ENDS_MAP,
	ERROR_DIALECT_LACKS_TAGS,
	ERROR_IS_PICTURE,
	ERROR_IS_FLYIN_MAP,
	ERROR_IS_LEM_IN_MAP,
	ERROR_IS_REFUSAL,
	ERROR_IS_OUTPUT,
	ERROR_IS_EPITECH_OUTPUT,
	ERROR_STRAY_TEXT,
	ERROR_RUNS_INTO_MOVES,
	ERROR_HELD_LINK,
	ERROR_UNFINISHED,
	ERROR_REFUSAL_WITHOUT_MAP,
	ERROR_SILENCE_WITHOUT_MAP,
	ERROR_MOVES_WITHOUT_MAP
}	t_error_kind;

/*
** It reads as `line 7: `, the `words`, the `cause` if it has one, and a hint.
** `line` is 0 where none is to blame. `dialect` is for hints: the name of the
** one in which that line was read.
*/
typedef struct s_error
{
	t_error_kind			kind;
	int64_t					line;
	const char				*dialect;
	t_writer				words;
	const struct s_error	*cause;
}	t_error;

/* Writes a front end's hint. */
typedef void	(*t_hinter)(t_writer *out, const t_error *error);

/* Makes it no error. */
void	error_open(t_error *error, t_pool *pool);

/* The first error sticks, so a likely cause can go before a general one. */
bool	error_set(t_error *error, t_error_kind kind, const char *format, ...);
bool	error_vset(t_error *error, t_error_kind kind, const char *format,
			va_list *arguments);

/* Blames a line, as in error_set(error_at(error, 7), ...). */
t_error	*error_at(t_error *error, int64_t line);

/* `hint` may be NULL. */
void	error_put(t_writer *out, const t_error *error, t_hinter hint);

#endif
