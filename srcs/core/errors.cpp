/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   errors.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "core/errors.h"

void	error_open(t_error *error, t_pool *pool)
{
	ft_zero(error, sizeof(*error));
	ft_writer_open(&error->words, pool, FT_KEEP);
}

bool	error_vset(t_error *error, t_error_kind kind, const char *format,
	va_list *arguments)
{
	if (error->kind != ERROR_NONE)
		return (false);
	error->kind = kind;
	ft_vprint(&error->words, format, arguments);
	return (false);
}

/* Returns false, so that a caller can fail in the same statement. */
bool	error_set(t_error *error, t_error_kind kind, const char *format, ...)
{
	va_list	arguments;

	va_start(arguments, format);
	error_vset(error, kind, format, &arguments);
	va_end(arguments);
	return (false);
}

t_error	*error_at(t_error *error, int64_t line)
{
	if (error->kind == ERROR_NONE)
		error->line = line;
	return (error);
}

/* Causes nest at most three deep: a verdict, a plan and a map's line. */
void	error_put(t_writer *out, const t_error *error, t_hinter hint)
{
	if (error->line > 0)
		ft_print(out, "line %l: ", error->line);
	ft_put(out, ft_written(&error->words));
	if (error->cause)
		error_put(out, error->cause, hint);
	if (hint)
		hint(out, error);
}
