/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_errors.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "flyin_parser.h"

/* Whether `cat map moves` joined a first move to a last line with no end. */
static bool	runs_into_a_move(t_slice line)
{
	if (!ft_starts(line, "connection:"))
		return (false);
	while (line.size > 0 && moves_label_size(line, FLYIN_LETTER) == 0)
		line = ft_drop(line, 1);
	return (line.size > 0);
}

void	flyin_explain(t_parser *parser, t_slice line)
{
	if (ft_lookalike(line))
		refuse_line(parser, "%q holds %s", line, ft_lookalike(line));
	else if (moves_label_size(line, FLYIN_LETTER) > 0)
		refuse_as(parser, ERROR_IS_OUTPUT,
			"%q is a move: this is a solver's output, not a map", line);
}

/* Blames the line, and returns false. A common cause goes before the format. */
bool	flyin_refuse(t_parser *parser, const char *format, ...)
{
	t_error	*error;
	va_list	arguments;

	flyin_explain(parser, parser->line);
	error = error_at(parser->error, parser->reader->line);
	va_start(arguments, format);
	error_vset(error, ERROR_INVALID, format, &arguments);
	va_end(arguments);
	if (parser->flags & MAP_IN_OUTPUT && runs_into_a_move(parser->line))
	{
		error->kind = ERROR_RUNS_INTO_MOVES;
		ft_print(&error->words,
			"; if the moves begin on this line, end the map with a line end");
	}
	else if (error->kind == ERROR_INVALID && ft_contains(parser->line, "#"))
		ft_print(&error->words, "; a comment needs a blank before its #");
	return (false);
}

/* The word's place in a NULL-ended list; -1 where it is not there. */
int	flyin_word_number(t_slice word, const char *const *known)
{
	int	number;

	number = 0;
	while (known[number] && (word.size == 0 || *word.data != *known[number]
			|| !ft_is(word, known[number])))
		number++;
	if (!known[number])
		return (-1);
	return (number);
}

/* Names the word that was probably meant, or else all that are known. */
bool	flyin_refuse_word(t_parser *parser, const char *what,
	t_slice word, const char *const *known)
{
	const char	*meant = ft_nearest_word(word, known);
	char		text[FT_MESSAGE_SIZE];
	t_writer	list;

	if (meant)
		return (flyin_refuse(parser, "unknown %s %q; did you mean %s?", what,
				word, meant));
	ft_message_open(&list, text, sizeof(text));
	ft_print(&list, "%s", *known++);
	while (known[1])
		ft_print(&list, ", %s", *known++);
	return (flyin_refuse(parser, "unknown %s %q; there are %v and %s", what,
			word, ft_written(&list), *known));
}
