/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   posix.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "posix.h"

const t_posix	g_posix = {open, close, lseek, mkstemps, unlink, mkdir, stat,
	opendir, readdir, closedir, isatty, getenv, clock_gettime};

/* A signal with no handler may be discarded before sigwait sees it. */
static void	do_nothing(int number)
{
	(void)number;
}

void	posix_hold_signals(bool holds)
{
	sigset_t	held;

	signal(SIGCHLD, do_nothing);
	signal(SIGALRM, do_nothing);
	sigemptyset(&held);
	if (holds)
	{
		sigaddset(&held, SIGCHLD);
		sigaddset(&held, SIGALRM);
		sigaddset(&held, SIGINT);
		sigaddset(&held, SIGQUIT);
		sigaddset(&held, SIGTERM);
		sigaddset(&held, SIGHUP);
	}
	sigprocmask(SIG_SETMASK, &held, NULL);
}

/* The child's side of the fork. It does not return. */
static void	become_program(const t_launch *launch)
{
	const rlim_t		output_bytes = (rlim_t)launch->limits.output_bytes;
	const rlim_t		memory_bytes = (rlim_t)launch->limits.memory_bytes;
	const struct rlimit	output = {output_bytes, output_bytes};
	const struct rlimit	memory = {memory_bytes, memory_bytes};
	const struct rlimit	no_core = {0, 0};

	setpgid(0, 0);
	dup2(launch->files[0], 0);
	dup2(launch->files[1], 1);
	dup2(launch->files[2], 2);
	setrlimit(RLIMIT_FSIZE, &output);
	setrlimit(RLIMIT_CORE, &no_core);
	if (memory_bytes > 0)
		setrlimit(RLIMIT_DATA, &memory);
	posix_hold_signals(false);
	execvp(launch->words[0], launch->words);
	ft_write_all(2, ft_string(CANNOT_START));
	_exit(127);
}

/*
** Returns the signal that ended the wait. The child is left unreaped, so that
** its number cannot pass to another process group.
*/
static int	await_end(pid_t child, int64_t microseconds)
{
	struct itimerval	timer;
	siginfo_t			child_state;
	sigset_t			held;
	int					number;

	ft_zero(&timer, sizeof(timer));
	timer.it_value.tv_sec = (time_t)(microseconds / MICROSECONDS);
	timer.it_value.tv_usec = (suseconds_t)(microseconds % MICROSECONDS);
	setitimer(ITIMER_REAL, &timer, NULL);
	sigprocmask(SIG_BLOCK, NULL, &held);
	ft_zero(&child_state, sizeof(child_state));
	number = SIGCHLD;
	while (number == SIGCHLD && child_state.si_pid == 0)
	{
		sigwait(&held, &number);
		waitid(P_PID, (id_t)child, &child_state, WEXITED | WNOHANG | WNOWAIT);
	}
	ft_zero(&timer, sizeof(timer));
	setitimer(ITIMER_REAL, &timer, NULL);
	return (number);
}

/* An interrupt is raised again, to take effect after the caller tidies up. */
void	posix_run(const t_launch *launch, t_end *end)
{
	const pid_t	child = fork();
	int			awaited;
	int			status;

	end->ending = ENDED_NO_PROCESS;
	if (child < 0)
		return ;
	if (child == 0)
		become_program(launch);
	setpgid(child, child);
	awaited = await_end(child, launch->limits.microseconds);
	kill(-child, SIGKILL);
	kill(child, SIGKILL);
	wait4(child, &status, 0, &end->usage);
	end->ending = ENDED_BY_EXIT;
	end->number = WEXITSTATUS(status);
	if (WIFSIGNALED(status))
		end->ending = ENDED_BY_SIGNAL;
	if (WIFSIGNALED(status))
		end->number = WTERMSIG(status);
	if (awaited == SIGALRM)
		end->ending = ENDED_BY_TIMEOUT;
	else if (awaited != SIGCHLD && raise(awaited) == 0)
		end->ending = ENDED_BY_INTERRUPT;
}
