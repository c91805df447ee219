/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cases.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef CASES_H
# define CASES_H

# include "extensions/chmaze.h"

/* How many digits of a long row are packed at a time: a multiple of 8. */
# define DIGIT_RUN 4096

/* The most bytes that a cell takes in a map, besides its cycle's digits. */
# define CONVERT_CELL_BYTES 80
# define CONVERT_PATTERN_LIMIT 1000000

typedef struct s_case_reader
{
	t_io	*io;
	t_case	*maze;
	int64_t	pattern;
	int64_t	row;
	int64_t	column;
}	t_case_reader;

/* What one step works on. `reached` is all zeros between steps. */
typedef struct s_sweep
{
	uint64_t	*open;
	uint64_t	*reached;
	int32_t		*live;
	size_t		count;
}	t_sweep;

/* `rooms[x + 1]` is the room in column x of the latest row to reach it. */
typedef struct s_converter
{
	t_pool			*pool;
	const t_case	*maze;
	const t_place	*ends;
	t_colony		*colony;
	char			*digits;
	int32_t			*rooms;
}	t_converter;

bool			skip_white(t_case_reader *reader);
bool			refuse_case(t_case_reader *reader, const char *format, ...);

void			tiles_cover(t_case *maze, t_pool *pool, int64_t tiles);
unsigned char	*tiles_row(t_case_reader *reader, int64_t columns);
bool			pack_digits(unsigned char *row, const char *digits,
					size_t count);
bool			read_pattern(t_case_reader *reader);

bool			is_narrow(const t_case *maze);
bool			cell_is_open(const t_case *maze, int64_t pattern,
					t_place place);
void			store_cell(t_case_reader *reader, bool is_open);
void			solve_narrow(t_escape *escape, t_pool *pool, t_case *maze);
void			solve_by_tiles(t_escape *escape, t_pool *pool, t_case *maze);

#endif
