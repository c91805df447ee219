/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   findings.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "tools/cli.h"
#include "hints.h"

static int	*descriptor(void)
{
	static int	fd;

	return (&fd);
}

void	findings_send_to(int fd)
{
	*descriptor() = fd;
}

bool	has_front_end(void)
{
	return (*descriptor() != 0);
}

void	finding(const char *format, ...)
{
	char		text[FT_MESSAGE_SIZE];
	t_writer	line;
	va_list		arguments;

	if (!has_front_end())
		return ;
	ft_message_open(&line, text, sizeof(text));
	ft_put_char(&line, '{');
	va_start(arguments, format);
	ft_vprint(&line, format, &arguments);
	va_end(arguments);
	ft_print(&line, "}\n");
	ft_write_all(*descriptor(), ft_written(&line));
}
