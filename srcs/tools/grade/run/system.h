/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   system.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SYSTEM_H
# define SYSTEM_H

# include "posix.h"

/* Files and runs. Where the system fails, these give up: they do not return. */

/* The arguments that stand for the map's file, and for a file to answer in. */
# define MAP_ARGUMENT "{}"
# define OUT_ARGUMENT "{out}"

/*
** The files of one run. With no `input`, standard input is open and silent.
** `answer` is NULL unless the program writes its answer to a file.
*/
typedef struct s_run_files
{
	char	*input;
	char	*out;
	char	*err;
	char	*answer;
}	t_run_files;

/*
** All that must not outlive the grader: a running `child`, and the `temporary`
** files in their `folder`. The pool comes first, so give_up finds them from it.
*/
typedef struct s_system
{
	t_io		io;
	pid_t		child;
	char		*folder;
	t_run_files	temporary;
}	t_system;

/* What tells one state of a file from another. The size is -1 for no file. */
typedef struct s_stamp
{
	int64_t	size;
	int64_t	inode;
	int64_t	nanoseconds;
}	t_stamp;

/*
** A program's ending, and what it printed: nothing after a flood. `out` is its
** answer. Where that is in a file, `log` is its standard output.
*/
typedef struct s_run
{
	t_end	end;
	t_slice	out;
	t_slice	log;
	t_slice	err;
}	t_run;

/*
** Once a program has been quiet for its `patience`, `is_whole` is asked whether
** it has answered. That may be NULL.
*/
typedef struct s_launch
{
	char		**words;
	t_run_files	files;
	t_limits	limits;
	int64_t		patience;
	bool		(*is_whole)(const void *context, const t_run *run);
	const void	*context;
}	t_launch;

/*
** A program that runs. `before` is the answer's file as the program found it.
** `size` is how much it has answered, since `grown_at`. Times leave out pauses.
*/
typedef struct s_watch
{
	t_pool			*pool;
	const t_launch	*launch;
	t_stamp			before;
	int64_t			last_tick;
	int64_t			elapsed;
	int64_t			size;
	int64_t			grown_at;
	bool			is_asked;
}	t_watch;

t_system	*system_of(t_pool *pool);
void		give_up(t_pool *pool, int status, const char *format, ...);
char		*text_of(t_pool *pool, const char *format, ...);
int64_t		clock_microseconds(void);

t_slice		file_read(t_pool *pool, const char *path);
int			file_open(t_pool *pool, const char *path);
int			file_create(t_pool *pool, const char *path);
void		file_write(t_pool *pool, const char *path, t_slice text);
t_stamp		file_stamp(const char *path);
void		folder_create(t_pool *pool, const char *path);

/* Keeps a list of paths in order. */
void		paths_insert(t_pool *pool, t_bytes *list, char *path);

/* The paths of the files in a folder and below it, in order, and then NULL. */
char		**folder_files(t_pool *pool, const char *path);

/*
** Signals are held from the one to the other, so no exit leaves a file behind.
*/
t_run_files	temporary_files_open(t_pool *pool);
void		temporary_files_close(t_pool *pool);
void		temporary_files_remove(t_pool *pool);

/* Runs a program to its end, and ends all that it started. Signals are held. */
void		run_program(t_watch *watch, t_pool *pool, const t_launch *launch,
				t_end *end);
t_ending	watch_program(t_watch *watch, pid_t child);
void		end_child(t_pool *pool, t_end *end);

bool		has_new_answer(const t_watch *watch);
bool		is_flooding(const t_watch *watch);
void		read_printed(t_run *run, const t_watch *watch);
void		require_started(const t_watch *watch);

size_t		words_count(char **words);
bool		stands_for_map(t_slice word);
bool		words_have(char **words, const char *part);
char		**words_join(t_pool *pool, char **first, char **second);
char		**words_with_files(t_pool *pool, char **words, char *map,
				char *answer);

/* As a shell reads them. */
void		put_shell_word(t_writer *out, const char *word);
void		put_shell_words(t_writer *out, char **words, size_t count);

#endif
