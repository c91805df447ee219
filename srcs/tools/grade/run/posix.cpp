/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   posix.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "posix.h"

const t_posix	g_posix = {open, close, pipe, unlink, mkdir, mkdtemp, rmdir,
	stat, lstat, opendir, readdir, closedir, isatty, getenv, setenv, kill,
	raise, wait4, clock_gettime};

/* A signal with no handler may be discarded before sigwait sees it. */
static void	do_nothing(int number)
{
	(void)number;
}

void	posix_hold_signals(bool holds)
{
	struct itimerval	timer;
	sigset_t			held;

	signal(SIGCHLD, do_nothing);
	signal(SIGALRM, do_nothing);
	ft_zero(&timer, sizeof(timer));
	sigemptyset(&held);
	if (holds)
	{
		timer.it_value.tv_usec = TICK;
		timer.it_interval.tv_usec = TICK;
		sigaddset(&held, SIGCHLD);
		sigaddset(&held, SIGALRM);
		sigaddset(&held, SIGINT);
		sigaddset(&held, SIGQUIT);
		sigaddset(&held, SIGTERM);
		sigaddset(&held, SIGHUP);
		sigaddset(&held, SIGTSTP);
	}
	setitimer(ITIMER_REAL, &timer, NULL);
	sigprocmask(SIG_SETMASK, &held, NULL);
}

/* The child's side of the fork. It does not return. */
static void	become_program(char **words, const int *files, rlim_t memory_bytes)
{
	const struct rlimit	memory = {memory_bytes, memory_bytes};
	const struct rlimit	no_core = {0, 0};

	setpgid(0, 0);
	dup2(files[0], 0);
	dup2(files[1], 1);
	dup2(files[2], 2);
	setrlimit(RLIMIT_CORE, &no_core);
	if (memory_bytes > 0)
		setrlimit(RLIMIT_DATA, &memory);
	posix_hold_signals(false);
	execvp(words[0], words);
	ft_write_all(2, ft_string(CANNOT_START));
	_exit(127);
}

pid_t	posix_start(char **words, const int *files, int64_t memory_bytes)
{
	const pid_t	child = fork();

	if (child == 0)
		become_program(words, files, (rlim_t)memory_bytes);
	if (child > 0)
		setpgid(child, child);
	return (child);
}

/*
** The child is left unreaped, so that its number cannot pass to another group.
*/
int	posix_await(pid_t child)
{
	siginfo_t	state;
	sigset_t	held;
	int			number;

	sigprocmask(SIG_BLOCK, NULL, &held);
	sigwait(&held, &number);
	if (number != SIGCHLD && number != SIGALRM)
		return (number);
	ft_zero(&state, sizeof(state));
	waitid(P_PID, (id_t)child, &state, WEXITED | WNOHANG | WNOWAIT);
	if (state.si_pid != 0)
		return (0);
	return (SIGALRM);
}
