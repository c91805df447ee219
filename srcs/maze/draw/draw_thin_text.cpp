/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   draw_thin_text.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "draw.h"

/* What a cell shows. */
char	cell_symbol(const t_maze *maze, const t_trail *trail, int64_t cell)
{
	const int	bits = maze_cells(maze)[cell];

	if (!(bits & CELL_FLOOR))
		return ('#');
	if (bits & CELL_EXIT)
		return ('E');
	if (bits & CELL_START)
		return ('S');
	if (trail->marks[cell] & MARK_ROUTE)
		return ('*');
	if (trail->marks[cell] & MARK_GIVEN_UP)
		return ('x');
	return (' ');
}

/* Whether a block of the drawing is a post or a wall. Odd ones are cells. */
static bool	is_wall_block(const t_maze *maze, int64_t x, int64_t y)
{
	if (x % 2 == y % 2)
		return (x % 2 == 0);
	if (x == 2 * maze->width)
		return (maze_has_wall(maze, x / 2 - 1, y / 2, EAST));
	if (y == 2 * maze->height)
		return (maze_has_wall(maze, x / 2, y / 2 - 1, SOUTH));
	if (x % 2 == 0)
		return (maze_has_wall(maze, x / 2, y / 2, WEST));
	return (maze_has_wall(maze, x / 2, y / 2, NORTH));
}

static char	block_symbol(const t_maze *maze, const t_trail *trail, int64_t x,
	int64_t y)
{
	if (x == 2 * maze->width + 1)
		return ('\n');
	if (x % 2 && y % 2)
		return (cell_symbol(maze, trail, y / 2 * maze->width + x / 2));
	if (!is_wall_block(maze, x, y))
		return (' ');
	if (maze->format == FORMAT_LINES)
		return ("+-|"[x % 2 + 2 * (y % 2)]);
	return ('#');
}

/* A maze of thin walls that has no drawing gets one: two blocks a cell. */
void	draw_thin_walls(const t_maze *maze, const t_trail *trail, t_pool *pool,
	t_writer *out)
{
	const int64_t	stride = 2 * maze->width + 2;
	const int64_t	size = stride * (2 * maze->height + 1);
	const int32_t	*step;
	char			*text;
	int64_t			at;

	text = (char *)ft_alloc(pool, size, 1);
	at = size;
	while (at-- > 0)
		text[at] = block_symbol(maze, trail, at % stride, at / stride);
	at = 0;
	while (maze->format != FORMAT_LINES && ++at < (int64_t)trail->route.count)
	{
		step = trail->route.at + at - 1;
		text[(step[0] / maze->width + step[1] / maze->width + 1) * stride
			+ step[0] % maze->width + step[1] % maze->width + 1] = '*';
	}
	ft_put(out, ft_slice(text, size));
}
