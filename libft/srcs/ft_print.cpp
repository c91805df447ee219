/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_print.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

static void	put_count(t_writer *writer, va_list *arguments)
{
	const int64_t	count = va_arg(*arguments, int64_t);

	ft_put_number(writer, count);
	ft_put_char(writer, ' ');
	ft_put(writer, ft_string(va_arg(*arguments, const char *)));
	if (count != 1)
		ft_put_char(writer, 's');
}

static void	put_argument(t_writer *writer, char kind, va_list *arguments)
{
	if (kind == 'd')
		ft_put_number(writer, va_arg(*arguments, int));
	else if (kind == 'c')
		ft_put_char(writer, (char)va_arg(*arguments, int));
	else if (kind == 'l')
		ft_put_number(writer, va_arg(*arguments, int64_t));
	else if (kind == 'v')
		ft_put(writer, va_arg(*arguments, t_slice));
	else if (kind == 's')
		ft_put(writer, ft_string(va_arg(*arguments, const char *)));
	else if (kind == 'n')
		put_count(writer, arguments);
	else if (kind == 'j')
		ft_put_json(writer, va_arg(*arguments, t_slice));
	else
		ft_put_quoted(writer, va_arg(*arguments, t_slice));
}

void	ft_vprint(t_writer *writer, const char *format, va_list *arguments)
{
	while (*format)
	{
		if (*format == '%')
			put_argument(writer, *++format, arguments);
		else
			ft_put_char(writer, *format);
		format++;
	}
}

void	ft_print(t_writer *writer, const char *format, ...)
{
	va_list	arguments;

	va_start(arguments, format);
	ft_vprint(writer, format, &arguments);
	va_end(arguments);
}
