/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   system.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SYSTEM_H
# define SYSTEM_H

# include "posix.h"

/* Files and runs. Where the system fails, these give up: they do not return. */

/* The argument that stands for the map's file. */
# define MAP_ARGUMENT "{}"

/* A program's ending, and what it printed: nothing after a flood. */
typedef struct s_run
{
	t_end	end;
	t_slice	out;
	t_slice	err;
}	t_run;

void	give_up(t_pool *pool, int status, const char *format, ...);
char	*text_of(t_pool *pool, const char *format, ...);
int64_t	clock_microseconds(void);

t_slice	file_read_rest(t_pool *pool, int fd);
int		file_open(t_pool *pool, const char *path);
t_slice	file_read(t_pool *pool, const char *path);
int		file_create(t_pool *pool, const char *path);
void	file_write(t_pool *pool, const char *path, t_slice text);
void	folder_create(t_pool *pool, const char *path);

/* The paths of the files in a folder and below it, in order, and then NULL. */
char	**folder_files(t_pool *pool, const char *path);

void	run_on_files(const t_launch *launch, t_end *end);
void	run_on_map(t_run *run, t_pool *pool, t_launch launch, t_slice map);
void	require_started(const t_run *run, t_pool *pool, const char *program);

size_t	words_count(char **words);
char	**words_join(t_pool *pool, char **first, char **second);
char	**words_with_map(t_pool *pool, char **words, char *path);

/* As sh reads them. */
void	put_shell_word(t_writer *out, const char *word);
void	put_shell_words(t_writer *out, char **words, size_t count);

#endif
