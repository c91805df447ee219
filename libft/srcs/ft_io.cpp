/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_io.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* The reader is left to the commands that read: opening it waits for input. */
void	ft_io_open(t_io *io)
{
	io->pool.newest = NULL;
	io->in.data = NULL;
	io->error_line = 0;
	ft_writer_open(&io->out, &io->pool, 1);
	ft_message_open(&io->error, io->error_text, sizeof(io->error_text));
}

/* ft_fail, on the command's own error. */
bool	ft_refuse(t_io *io, const char *format, ...)
{
	va_list	arguments;

	va_start(arguments, format);
	if (io->error.size == 0)
		ft_vprint(&io->error, format, &arguments);
	va_end(arguments);
	return (false);
}

bool	ft_refuse_at(t_io *io, int64_t line, const char *format, ...)
{
	va_list	arguments;

	if (io->error.size == 0)
		io->error_line = line;
	va_start(arguments, format);
	ft_vfail_at(&io->error, line, format, &arguments);
	va_end(arguments);
	return (false);
}

t_slice	ft_refusal(const t_io *io)
{
	return (ft_written(&io->error));
}

/* One line on standard error. If that fails there is nobody left to tell. */
void	ft_report(const char *format, ...)
{
	char		text[2 * FT_MESSAGE_SIZE];
	t_writer	line;
	va_list		arguments;

	ft_message_open(&line, text, sizeof(text) - 1);
	va_start(arguments, format);
	ft_vprint(&line, format, &arguments);
	va_end(arguments);
	text[line.size] = '\n';
	ft_write_all(2, ft_slice(text, line.size + 1));
}
