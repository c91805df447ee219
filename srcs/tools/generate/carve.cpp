/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   carve.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

#define WALLS_A_LOOP 10

/*
** A step to the wall before a cell that is still solid, or 0. Beyond the left
** and right borders lie line ends, which are not solid.
*/
static int32_t	random_step(const t_block_text *canvas, int32_t cell)
{
	int32_t	steps[4];
	int		count;

	count = 0;
	if (canvas->blocks[cell - 2] == '#')
		steps[count++] = -1;
	if (canvas->blocks[cell + 2] == '#')
		steps[count++] = 1;
	if (cell / canvas->stride > 1 && canvas->blocks[cell - 2 * canvas->stride]
		== '#')
		steps[count++] = -canvas->stride;
	if (cell / canvas->stride < canvas->width - 2
		&& canvas->blocks[cell + 2 * canvas->stride] == '#')
		steps[count++] = canvas->stride;
	if (count == 0)
		return (0);
	return (steps[random_between(canvas->random, 0, count - 1)]);
}

/* A random depth-first walk, which leaves one route between any two cells. */
static void	carve_tree(t_block_text *canvas, t_pool *pool)
{
	t_ints	trail;
	int32_t	cell;
	int32_t	step;

	ft_zero(&trail, sizeof(trail));
	ft_ints_push(pool, &trail, canvas->stride + 1);
	while (trail.count > 0)
	{
		cell = trail.at[trail.count - 1];
		canvas->blocks[cell] = ' ';
		step = random_step(canvas, cell);
		canvas->blocks[cell + step] = ' ';
		if (step == 0)
			trail.count--;
		else
			ft_ints_push(pool, &trail, cell + 2 * step);
	}
	ft_ints_free(pool, &trail);
}

/* The tree leaves (side - 1)^2 walls between cells, and each makes a loop. */
static void	open_loops(t_block_text *canvas, int64_t side)
{
	int64_t	left;
	int64_t	x;
	int64_t	y;

	left = ft_max(1, (side - 1) * (side - 1) / WALLS_A_LOOP);
	while (left > 0)
	{
		x = random_between(canvas->random, 1, canvas->width - 2);
		y = random_between(canvas->random, 1, canvas->width - 2);
		if ((x + y) % 2 == 1 && canvas->blocks[y * canvas->stride + x] == '#')
		{
			canvas->blocks[y * canvas->stride + x] = ' ';
			left--;
		}
	}
}

static t_slice	open_canvas(t_block_text *canvas, t_pool *pool, int64_t side)
{
	size_t	size;
	size_t	at;

	canvas->width = (int32_t)(2 * side + 1);
	canvas->stride = canvas->width + 1;
	size = (size_t)canvas->width * canvas->stride;
	canvas->blocks = (char *)ft_alloc(pool, size, 1);
	ft_fill(canvas->blocks, '#', size);
	at = canvas->width;
	while (at < size)
	{
		canvas->blocks[at] = '\n';
		at += canvas->stride;
	}
	return (ft_slice(canvas->blocks, size));
}

void	generate_maze(t_writer *out, t_pool *pool, t_recipe *recipe)
{
	const int64_t	side = generate_maze_side(recipe);
	t_block_text	canvas;
	t_slice			text;

	canvas.random = &recipe->random;
	text = open_canvas(&canvas, pool, side);
	carve_tree(&canvas, pool);
	if (recipe->loops)
		open_loops(&canvas, side);
	canvas.blocks[canvas.stride + 1] = 'S';
	canvas.blocks[text.size - canvas.stride - 3] = 'E';
	ft_put(out, text);
}
