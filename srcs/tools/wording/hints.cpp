/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   hints.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "hints.h"

static const t_hint	g_hints[] = {
{ERROR_TOO_LARGE_TO_SHOW, "; lem-in check takes any size"},
{ERROR_TOO_MANY_ANTS, " (--max-ants raises that as far as 2147483647)"},
{ERROR_UNKNOWN_COMMAND, " (--comments accepts it)"},
{ERROR_SELF_LINK, " (--link-self accepts it)"},
{ERROR_SPACE_IN_NAME, " (--name-space accepts it)"},
{ERROR_NAME_LIKE_A_MOVE, " (--dialect epitech accepts it)"},
{ERROR_COMMENT_AFTER_TEXT, ", or use --dialect epitech"},
{ERROR_DIALECT_FORBIDS, ", which --dialect %s forbids"},
{ERROR_DIALECT_ENDS_MAP, " in --dialect %s"},
{ERROR_DIALECT_LACKS_TAGS, ", which --dialect %s does not read"},
{ERROR_IS_PICTURE, "; lem-in maze reads a maze in one"},
{ERROR_IS_FLYIN_MAP, " and is read by --dialect flyin"},
{ERROR_IS_REFUSAL, ", which check judges by the true map (--map-fd)"},
{ERROR_IS_OUTPUT, " (lem-in check reads that)"},
{ERROR_IS_EPITECH_OUTPUT,
	", which check reads with --dialect epitech or --dialect amazed"},
{ERROR_STRAY_TEXT, " (--skip-text reads past other text)"},
{ERROR_RUNS_INTO_MOVES, ", or give it with --map-fd 3 3< map"},
{ERROR_HELD_LINK, " (--hold-links)"},
{ERROR_REFUSAL_WITHOUT_MAP,
	"; to judge that, give the map with --map-fd 3 3< map"},
{ERROR_SILENCE_WITHOUT_MAP,
	"; to judge that as a refusal, give the map with --map-fd 3 3< map"},
{ERROR_MOVES_WITHOUT_MAP, "; give it with --map-fd 3 3< map"},
{ERROR_NONE, ""}
};

static void	put_hint(t_writer *out, const t_error *error)
{
	const t_hint	*hint;

	hint = g_hints;
	while (hint->kind != ERROR_NONE && hint->kind != error->kind)
		hint++;
	if (has_front_end())
		put_offers(out, error);
	else
		ft_print(out, hint->format, error->dialect);
}

/* It lasts as long as the error's own words do. */
t_slice	error_text(const t_error *error)
{
	t_writer	text;

	ft_writer_open(&text, error->words.pool, FT_KEEP);
	error_put(&text, error, put_hint);
	return (ft_written(&text));
}

bool	refuse_for(t_io *io, const t_error *error)
{
	if (io->error.size == 0)
	{
		io->error_line = error->line;
		error_put(&io->error, error, put_hint);
	}
	return (false);
}
