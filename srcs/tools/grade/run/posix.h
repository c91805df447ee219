/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   posix.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef POSIX_H
# define POSIX_H

/* Strict C11 hides POSIX, so this header comes before any other. */
# ifndef _DEFAULT_SOURCE
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
#  define _DEFAULT_SOURCE
# endif

# include <dirent.h>
# include <fcntl.h>
# include <signal.h>
# include <stdlib.h>
# include <sys/resource.h>
# include <sys/stat.h>
# include <sys/time.h>
# include <sys/wait.h>
# include <time.h>
# include <unistd.h>
# include "libft.h"

/*
** All that the grader asks of Linux or macOS beyond libft. posix.cpp is the one
** file that is linked to them.
*/

# define MICROSECONDS 1000000
# define MEGABYTE 1000000

/* All that a program that cannot be started writes on standard error. */
# define CANNOT_START "lem-in-grade: exec failed\n"

/* While a program runs, the grader wakes every so many microseconds. */
# define TICK 10000

/* A file's time of change, which Linux and macOS name differently. */
# ifdef __APPLE__
#  define MODIFIED st_mtimespec
# else
#  define MODIFIED st_mtim
# endif

/*
** INTERRUPT: the grader itself was told to stop. AFTER_ANSWER: the program had
** given its whole answer, and was waiting.
*/
typedef enum e_ending
{
	ENDED_BY_EXIT,
	ENDED_BY_SIGNAL,
	ENDED_BY_TIMEOUT,
	ENDED_BY_FLOOD,
	ENDED_BY_INTERRUPT,
	ENDED_AFTER_ANSWER
}	t_ending;

/* `memory_bytes` is 0 for no limit. */
typedef struct s_limits
{
	int64_t	microseconds;
	int64_t	output_bytes;
	int64_t	memory_bytes;
}	t_limits;

/* `number` is the exit status or the signal. */
typedef struct s_end
{
	t_ending		ending;
	int				number;
	int64_t			microseconds;
	struct rusage	usage;
}	t_end;

typedef DIR				t_folder;
typedef struct dirent	t_entry;

/*
** The calls that need no wrapping. The other files make them through this
** table, so that every call is still listed in one place.
*/
typedef struct s_posix
{
	int			(*open)(const char *path, int flags, ...);
	int			(*close)(int fd);
	int			(*pipe)(int *ends);
	int			(*unlink)(const char *path);
	int			(*mkdir)(const char *path, mode_t mode);
	char		*(*mkdtemp)(char *pattern);
	int			(*rmdir)(const char *path);
	int			(*stat)(const char *path, struct stat *status);
	int			(*lstat)(const char *path, struct stat *status);
	t_folder	*(*opendir)(const char *path);
	t_entry		*(*readdir)(t_folder *folder);
	int			(*closedir)(t_folder *folder);
	int			(*isatty)(int fd);
	char		*(*getenv)(const char *name);
	int			(*setenv)(const char *name, const char *value, int replaces);
	int			(*kill)(pid_t process, int signal);
	int			(*raise)(int signal);
	pid_t		(*wait4)(pid_t child, int *status, int flags,
			struct rusage *usage);
	int			(*clock_gettime)(clockid_t clock, struct timespec *time);
}	t_posix;

extern const t_posix	g_posix;

/*
** While signals are held, the clock ticks and Ctrl-C waits. Releasing them may
** end the grader.
*/
void					posix_hold_signals(bool holds);

/*
** Starts a program in a process group of its own; -1 where there is no process.
** The `files` become its standard input, output and error.
*/
pid_t					posix_start(char **words, const int *files,
							int64_t memory_bytes);

/* Waits for a held signal and returns it, or 0 once the child has ended. */
int						posix_await(pid_t child);

#endif
