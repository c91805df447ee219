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

/* INTERRUPT: the grader itself was told to stop. NO_PROCESS: fork failed. */
typedef enum e_ending
{
	ENDED_BY_EXIT,
	ENDED_BY_SIGNAL,
	ENDED_BY_TIMEOUT,
	ENDED_BY_FLOOD,
	ENDED_BY_INTERRUPT,
	ENDED_NO_PROCESS
}	t_ending;

/* `memory_bytes` is 0 for no limit. */
typedef struct s_limits
{
	int64_t	microseconds;
	int64_t	output_bytes;
	int64_t	memory_bytes;
}	t_limits;

/* `files` become the program's standard input, output and error. */
typedef struct s_launch
{
	char		**words;
	int			files[3];
	t_limits	limits;
}	t_launch;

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
	off_t		(*lseek)(int fd, off_t offset, int whence);
	int			(*mkstemps)(char *pattern, int suffix_size);
	int			(*unlink)(const char *path);
	int			(*mkdir)(const char *path, mode_t mode);
	int			(*stat)(const char *path, struct stat *status);
	t_folder	*(*opendir)(const char *path);
	t_entry		*(*readdir)(t_folder *folder);
	int			(*closedir)(t_folder *folder);
	int			(*isatty)(int fd);
	char		*(*getenv)(const char *name);
	int			(*clock_gettime)(clockid_t clock, struct timespec *time);
}	t_posix;

extern const t_posix	g_posix;

/* While signals are held, Ctrl-C waits. Releasing them may end the grader. */
void					posix_hold_signals(bool holds);

/*
** Runs a program to its end, and ends all that it started. Signals must be
** held.
*/
void					posix_run(const t_launch *launch, t_end *end);

#endif
