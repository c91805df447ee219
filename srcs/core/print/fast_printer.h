/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   fast_printer.h                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FAST_PRINTER_H
# define FAST_PRINTER_H

# include "core/print.h"

/*
** Printing is most of the work on a small map with many ants. So each ant on
** its way keeps its `L12-` ready-made, each stop of a route keeps its room's
** name, and a move is two 16-byte copies, whatever their true sizes:
**
**   t_printed_ant  [ L 1 2 - . . . . . . . . | position ]
**   t_stop                 [ h a l l _ . . . . . . . . . | size | leads_on ]
**   the output       L 1 2 - h a l l _
*/

# define LABEL_SIZE 12
# define STOP_TEXT 14
# define ONE_STOP 16

/* `position` is the next stop times ONE_STOP, plus the label's size. */
typedef struct s_printed_ant
{
	char		label[LABEL_SIZE];
	uint32_t	position;
}	t_printed_ant;

/* A t_printed_ant as a vector, so that it takes its step in one register. */
typedef uint32_t __attribute__((vector_size(16)))	t_ant_vector;

/* A name and a space. The size is 0 where they do not fit. */
typedef struct s_stop
{
	char			text[STOP_TEXT];
	unsigned char	size;
	unsigned char	leads_on;
}	t_stop;

/*
** `ants` holds the `count` on their way, of which `kept` have so far moved in
** this turn without arriving. The next ant to leave has the label of `tens`,
** with `units` as its last digit.
*/
typedef struct s_fast_printer
{
	const t_colony	*colony;
	const t_routes	*routes;
	t_stop			*stops;
	size_t			longest_move;
	t_printed_ant	*ants;
	size_t			count;
	size_t			kept;
	t_printed_ant	tens;
	char			units;
}	t_fast_printer;

void	fast_open(t_fast_printer *fast, t_pool *pool,
			const t_printer *printer, const t_routes *routes);
void	fast_add_ant(t_fast_printer *fast, const t_route *route);
void	print_routes_fast(const t_printer *printer, const t_plan *plan);

#endif
