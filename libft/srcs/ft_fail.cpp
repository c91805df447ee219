/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_fail.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* What a message or a FT_KEEP writer holds. */
t_slice	ft_written(const t_writer *writer)
{
	if (!writer->data)
		return (ft_string(""));
	return (ft_slice(writer->data, writer->size));
}

/* Writes the reason, unless there is one already, and returns false. */
bool	ft_fail(t_writer *error, const char *format, ...)
{
	va_list	arguments;

	va_start(arguments, format);
	if (error->size == 0)
		ft_vprint(error, format, &arguments);
	va_end(arguments);
	return (false);
}

/* The same, after `line N: `. */
bool	ft_fail_at(t_writer *error, int64_t line, const char *format, ...)
{
	va_list	arguments;

	va_start(arguments, format);
	ft_vfail_at(error, line, format, &arguments);
	va_end(arguments);
	return (false);
}

void	ft_vfail_at(t_writer *error, int64_t line, const char *format,
		va_list *arguments)
{
	if (error->size > 0)
		return ;
	ft_print(error, "line %l: ", line);
	ft_vprint(error, format, arguments);
}
