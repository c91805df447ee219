/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   audit.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef AUDIT_H
# define AUDIT_H

# include "core/errors.h"
# include "maze/hex.h"

/* 42's A-Maze-ing: its configuration, and the rules that its maze must keep. */

/* A configuration of this many bytes, 1 MiB, is refused. */
# define CONFIG_SIZE_LIMIT 1048576

/* From this size on a maze must have its "42". */
# define WIDTH_FOR_42 12
# define HEIGHT_FOR_42 10

/* What a maze that is not perfect needs, and may have. */
# define FEWEST_LOOPS 2
# define MOST_DEAD_ENDS 2

/* `ends` are the entry and the exit. `seed` is -1 where none is given. */
typedef struct s_maze_config
{
	int64_t	width;
	int64_t	height;
	t_place	ends[2];
	bool	is_perfect;
	int64_t	seed;
	t_error	error;
}	t_maze_config;

/*
** `fault` is empty where every rule holds, and `cell` is the one that it blames
** or NO_ROOM. `closed` counts the cells with four walls, and `dead_ends` those
** with three. Of these the `avoidable` ones count against a maze.
*/
typedef struct s_audit
{
	t_hex		hex;
	t_writer	fault;
	int32_t		cell;
	int64_t		path;
	int64_t		loops;
	int64_t		closed;
	int64_t		dead_ends;
	int64_t		avoidable;
}	t_audit;

/*
** Whether the input has a mandatory key before any line of a map. It consumes
** nothing.
*/
bool	config_is_next(t_reader *reader);

/* False, with its `error`, where it is invalid or asks for the impossible. */
bool	config_read(t_maze_config *config, t_pool *pool, t_reader *reader);

/* The key of a `KEY=VALUE` line; empty for any other line. */
t_slice	config_key(t_slice line);

/*
** Reads a hex file and holds it to the rules, by a search of its own. `config`
** may be NULL. A file that cannot be read is a fault, and no refusal.
*/
bool	audit_input(t_audit *audit, t_io *io, const t_maze_config *config);

/* The maze around the cell at fault; nothing where no cell is. */
void	audit_draw(const t_audit *audit, t_writer *out);

#endif
