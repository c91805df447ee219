/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   give_up.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "system.h"

/* Ends the grader with one diagnostic, and leaves nothing behind. */
void	give_up(t_pool *pool, int status, const char *format, ...)
{
	char		text[FT_MESSAGE_SIZE];
	t_writer	reason;
	va_list		arguments;
	t_end		end;

	ft_message_open(&reason, text, sizeof(text) - 1);
	va_start(arguments, format);
	ft_vprint(&reason, format, &arguments);
	va_end(arguments);
	end_child(pool, &end);
	temporary_files_remove(pool);
	ft_pool_free(pool);
	text[reason.size] = '\0';
	ft_write_error(text);
	ft_system_exit(status);
}

/* In place of libft's, since memory may run out while a program runs. */
void	ft_abort(t_pool *pool, const char *reason)
{
	give_up(pool, FT_EXIT_SYSTEM, "%s", reason);
}

t_system	*system_of(t_pool *pool)
{
	return ((t_system *)pool);
}

void	end_child(t_pool *pool, t_end *end)
{
	const pid_t	child = system_of(pool)->child;
	int			status;

	if (child <= 0)
		return ;
	system_of(pool)->child = 0;
	g_posix.kill(-child, SIGKILL);
	g_posix.kill(child, SIGKILL);
	g_posix.wait4(child, &status, 0, &end->usage);
	end->ending = ENDED_BY_EXIT;
	end->number = WEXITSTATUS(status);
	if (!WIFSIGNALED(status))
		return ;
	end->ending = ENDED_BY_SIGNAL;
	end->number = WTERMSIG(status);
}

/* The folder stays if the program has put files of its own there. */
void	temporary_files_remove(t_pool *pool)
{
	t_system	*system;

	system = system_of(pool);
	if (system->temporary.answer)
	{
		g_posix.unlink(system->temporary.input);
		g_posix.unlink(system->temporary.out);
		g_posix.unlink(system->temporary.err);
		g_posix.unlink(system->temporary.answer);
	}
	if (system->folder)
		g_posix.rmdir(system->folder);
	system->folder = NULL;
	system->temporary.answer = NULL;
}
