/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   draw_text.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../text/text.h"
#include "draw.h"

/* A row of cells of a `lines` maze. A mark that holds stays as it was drawn. */
static void	fill_cells(const t_maze *maze, const t_trail *trail, uint8_t *row,
	int64_t y)
{
	uint8_t	*inside;
	int64_t	x;
	int64_t	at;
	char	symbol;

	x = 0;
	while (x < maze->width)
	{
		symbol = cell_symbol(maze, trail, y * maze->width + x);
		inside = row + 1 + maze->pitch * x++;
		at = 0;
		while (at < maze->pitch - 1 && maze->symbols[inside[at]].plain
			!= symbol)
			at++;
		if (at == maze->pitch - 1 || symbol == ' ')
		{
			ft_fill(inside, ' ', maze->pitch - 1);
			inside[maze->pitch / 2 - 1] = symbol;
		}
	}
}

static void	draw_as_drawn(const t_maze *maze, const t_trail *trail,
	t_pool *pool, t_writer *out)
{
	const int64_t	size = maze->width * maze->pitch + 1;
	uint8_t			*text;
	int64_t			row;
	int64_t			at;

	text = (uint8_t *)ft_alloc(pool, size, 1);
	row = 0;
	while (row <= 2 * maze->height)
	{
		ft_copy(text, maze->drawing.data + row * size, size);
		if (row % 2)
			fill_cells(maze, trail, text, row / 2);
		at = 0;
		while (at < size)
			ft_put(out, symbol_text(maze->symbols + text[at++]));
		ft_put_char(out, '\n');
		row++;
	}
}

void	maze_draw_text(const t_maze *maze, const t_trail *trail, t_pool *pool,
	t_writer *out)
{
	t_place	place;

	if (maze->drawing.size > 0)
		draw_as_drawn(maze, trail, pool, out);
	else if (maze->has_thin_walls)
		draw_thin_walls(maze, trail, pool, out);
	place.y = -1;
	while (!maze->has_thin_walls && ++place.y < maze->height)
	{
		place.x = -1;
		while (++place.x < maze->width)
		{
			if (maze_holds(maze, place.x, place.y))
				ft_put_char(out, cell_symbol(maze, trail, place.y * maze->width
						+ place.x));
			else
				ft_put_char(out, ' ');
		}
		ft_put_char(out, '\n');
	}
}

/* Nothing where there is no route. */
void	maze_draw_steps(const t_maze *maze, const t_trail *trail, t_writer *out)
{
	size_t	at;

	at = 0;
	while (++at < trail->route.count)
		ft_put_char(out, DIRECTION_LETTERS[maze_direction(maze,
				trail->route.at[at - 1], trail->route.at[at])]);
	if (trail->route.count > 0)
		ft_put_char(out, '\n');
}
