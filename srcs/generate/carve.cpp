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

#include "site.h"

#define DEFAULT_CELLS 400
#define WALLS_A_LOOP 10

/*
** A step to the wall before a cell that is still solid, or 0. Beyond the left
** and right borders lie line ends, which are not solid.
*/
static int32_t	draw_step(const t_quarry *quarry, int32_t cell)
{
	int32_t	steps[4];
	int		count;

	count = 0;
	if (quarry->blocks[cell - 2] == '#')
		steps[count++] = -1;
	if (quarry->blocks[cell + 2] == '#')
		steps[count++] = 1;
	if (cell / quarry->stride > 1 && quarry->blocks[cell - 2 * quarry->stride]
		== '#')
		steps[count++] = -quarry->stride;
	if (cell / quarry->stride < quarry->width - 2
		&& quarry->blocks[cell + 2 * quarry->stride] == '#')
		steps[count++] = quarry->stride;
	if (count == 0)
		return (0);
	return (steps[draw_between(quarry->random, 0, count - 1)]);
}

/* A random depth-first walk, which leaves one route between any two cells. */
static void	carve_tree(t_quarry *quarry, t_pool *pool)
{
	t_ints	trail;
	int32_t	cell;
	int32_t	step;

	ft_zero(&trail, sizeof(trail));
	ft_ints_push(pool, &trail, quarry->stride + 1);
	while (trail.count > 0)
	{
		cell = trail.at[trail.count - 1];
		quarry->blocks[cell] = ' ';
		step = draw_step(quarry, cell);
		quarry->blocks[cell + step] = ' ';
		if (step == 0)
			trail.count--;
		else
			ft_ints_push(pool, &trail, cell + 2 * step);
	}
	ft_ints_free(pool, &trail);
}

/* The tree leaves (side - 1)^2 walls between cells, and each makes a loop. */
static void	open_loops(t_quarry *quarry, int64_t side)
{
	int64_t	left;
	int64_t	x;
	int64_t	y;

	left = ft_max(1, (side - 1) * (side - 1) / WALLS_A_LOOP);
	while (left > 0)
	{
		x = draw_between(quarry->random, 1, quarry->width - 2);
		y = draw_between(quarry->random, 1, quarry->width - 2);
		if ((x + y) % 2 == 1 && quarry->blocks[y * quarry->stride + x] == '#')
		{
			quarry->blocks[y * quarry->stride + x] = ' ';
			left--;
		}
	}
}

static t_slice	open_quarry(t_quarry *quarry, t_pool *pool, int64_t side)
{
	size_t	size;
	size_t	at;

	quarry->width = (int32_t)(2 * side + 1);
	quarry->stride = quarry->width + 1;
	size = (size_t)quarry->width * quarry->stride;
	quarry->blocks = (char *)ft_alloc(pool, size, 1);
	ft_fill(quarry->blocks, '#', size);
	at = quarry->width;
	while (at < size)
	{
		quarry->blocks[at] = '\n';
		at += quarry->stride;
	}
	return (ft_slice(quarry->blocks, size));
}

void	generate_maze(t_writer *out, t_pool *pool, t_recipe *recipe)
{
	t_quarry	quarry;
	t_slice		text;
	int64_t		side;

	side = square_side(DEFAULT_CELLS);
	if (recipe->rooms > 0)
		side = ft_max(2, square_side(recipe->rooms));
	quarry.random = &recipe->random;
	text = open_quarry(&quarry, pool, side);
	carve_tree(&quarry, pool);
	if (recipe->loops)
		open_loops(&quarry, side);
	quarry.blocks[quarry.stride + 1] = 'S';
	quarry.blocks[text.size - quarry.stride - 3] = 'E';
	ft_put(out, text);
}
