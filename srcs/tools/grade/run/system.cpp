/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   system.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "system.h"

/* Ends the grader with one diagnostic. */
void	give_up(t_pool *pool, int status, const char *format, ...)
{
	char		text[FT_MESSAGE_SIZE];
	t_writer	reason;
	va_list		arguments;

	ft_message_open(&reason, text, sizeof(text) - 1);
	va_start(arguments, format);
	ft_vprint(&reason, format, &arguments);
	va_end(arguments);
	text[reason.size] = '\0';
	*ft_abort_status() = status;
	ft_abort(pool, text);
}

/* A C string in the pool, from one of ft_print's formats. */
char	*text_of(t_pool *pool, const char *format, ...)
{
	t_writer	writer;
	va_list		arguments;
	char		*text;

	ft_writer_open(&writer, pool, FT_KEEP);
	va_start(arguments, format);
	ft_vprint(&writer, format, &arguments);
	va_end(arguments);
	text = (char *)ft_alloc_zero(pool, writer.size + 1, 1);
	ft_copy(text, writer.data, writer.size);
	ft_free(pool, writer.data);
	return (text);
}

int64_t	clock_microseconds(void)
{
	struct timespec	now;

	g_posix.clock_gettime(CLOCK_MONOTONIC, &now);
	return ((int64_t)now.tv_sec * MICROSECONDS + now.tv_nsec / 1000);
}

/* With its parents. A failure shows when a file is created in it. */
void	folder_create(t_pool *pool, const char *path)
{
	const t_slice	whole = ft_string(path);
	size_t			end;

	end = 0;
	while (end < whole.size)
	{
		end += 1 + ft_find(ft_drop(whole, end + 1), '/');
		g_posix.mkdir(text_of(pool, "%v", ft_take(whole, end)), 0777);
	}
}
