/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   chmaze.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef CHMAZE_H
# define CHMAZE_H

# include "core/colony.h"

/*
** SPOJ's Changing Maze. A pattern is held as tiles of 8 x 8 cells, a word each,
** with a byte a row and a 1 for an open cell, so a step moves 64 cells at once
** whichever way the frontier runs.
**
** A pattern has columns / 8 + 1 tiles a row and rows / 8 + 1 rows of them, so
** its last column and last row are always walls. A step over any edge lands on
** one of those, or in the `stride` empty tiles before and after the patterns.
**
** In a narrow case, under 8 cells either way, tiles would be mostly empty. Its
** `tiles` hold a bit a cell, pattern after pattern, and a "tile" is one cell.
*/

/* The most cells in a case, over all its patterns: 2^30. */
# define CHMAZE_CELL_LIMIT 1073741824
# define CHMAZE_NO_ESCAPE -1

typedef enum e_case_result
{
	CASE_READ,
	CASE_END,
	CASE_BROKEN
}	t_case_result;

/* All zeros before the first case; each case reuses the last one's memory. */
typedef struct s_case
{
	int64_t	number;
	int64_t	rows;
	int64_t	columns;
	int64_t	patterns;
	int64_t	stride;
	int64_t	area;
	t_bytes	tiles;
}	t_case;

/* The cells of one tile that were first reached in one step. */
typedef struct s_tile_cells
{
	uint64_t	cells;
	int64_t		tile;
}	t_tile_cells;

/*
** All zeros at first, and reused likewise. `frontier` is a list of those; with
** `keeps_route` it is every frontier so far, each after an empty entry.
*/
typedef struct s_escape
{
	bool	keeps_route;
	int64_t	steps;
	t_bytes	frontier;
	t_bytes	reached;
	t_ints	live;
	t_bytes	route;
}	t_escape;

t_case_result	chmaze_read(t_case *maze, t_io *io);
uint64_t		*chmaze_pattern(const t_case *maze, int64_t pattern);
t_tile_cells	chmaze_cell(const t_case *maze, t_place place);

/* Uses the case up: a cell that has been reached becomes a wall. */
void			chmaze_solve(t_escape *escape, t_pool *pool, t_case *maze);
void			chmaze_print(const t_escape *escape, const t_case *maze,
					t_writer *out);

/* `ends` holds the start and the end. */
bool			chmaze_to_colony(t_colony *colony, t_io *io, const t_case *maze,
					const t_place *ends);

#endif
