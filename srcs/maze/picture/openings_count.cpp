/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   openings_count.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:03:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:03:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* Those that hold no end. `cells` gets one of the first, and of the second. */
int64_t	openings_count(t_maze *maze, t_pool *pool, int32_t *cells)
{
	t_openings	openings;
	int			at;

	border_mark(maze, CELL_FLOOR, 0, CELL_OPENING);
	openings_find(&openings, pool, maze);
	at = -1;
	while (++at < 3)
	{
		if (cells && at < 2 && at < openings.count)
			cells[at] = openings.cells[at].at[0];
		ft_ints_free(pool, openings.cells + at);
	}
	return (openings.count);
}
