/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   a_maze_ing.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "a_maze_ing.h"
#include "maze/walkers.h"

/* A direction in which the next cell is not TAKEN, or DIRECTIONS for none. */
static int	random_way(const t_walls *walls, int32_t cell, t_random *random)
{
	int		ways[DIRECTIONS];
	int		count;
	int		direction;
	int32_t	next;

	count = 0;
	direction = DIRECTIONS;
	while (direction-- > 0)
	{
		next = walls_neighbour(walls, cell, direction);
		if (next != NO_ROOM && !(walls->sides[next] & TAKEN))
			ways[count++] = direction;
	}
	if (count == 0)
		return (DIRECTIONS);
	return (ways[random_between(random, 0, count - 1)]);
}

/* A random depth-first walk, which leaves one route between any two cells. */
static void	carve_tree(t_walls *walls, t_pool *pool, t_random *random)
{
	t_ints	trail;
	int32_t	cell;
	int		direction;

	ft_zero(&trail, sizeof(trail));
	ft_ints_push(pool, &trail, 0);
	while (trail.count > 0)
	{
		cell = trail.at[--trail.count];
		walls->sides[cell] |= TAKEN;
		direction = random_way(walls, cell, random);
		if (direction == DIRECTIONS)
			continue ;
		toggle_wall(walls, cell, direction);
		trail.count++;
		ft_ints_push(pool, &trail, walls_neighbour(walls, cell, direction));
	}
	ft_ints_free(pool, &trail);
	cell = (int32_t)(walls->width * walls->height);
	while (cell-- > 0)
		walls->sides[cell] &= SIDES_ALL;
}

static void	write_with_path(t_writer *out, t_pool *pool, const t_hex *hex)
{
	t_maze		maze;
	t_passages	passages;
	t_trail		trail;

	hex_to_maze(&maze, pool, hex);
	passages_of_maze(&passages, pool, &maze);
	walker_run(WALKER_SHORTEST, &passages, &trail);
	hex_write(hex, out);
	maze_draw_steps(&maze, &trail, out);
}

/* Now and then a tree cannot be braided, and another is carved. */
bool	generate_a_maze_ing(t_writer *out, t_pool *pool,
	const t_maze_config *config, t_random *random)
{
	t_hex	hex;
	bool	has_42;
	bool	is_done;

	walls_open(&hex.walls, pool, config->width, config->height);
	hex.ends[0] = config->ends[0];
	hex.ends[1] = config->ends[1];
	is_done = false;
	while (!is_done)
	{
		ft_fill(hex.walls.sides, SIDES_ALL, config->width * config->height);
		has_42 = place_42(&hex.walls, config);
		carve_tree(&hex.walls, pool, random);
		is_done = config->is_perfect || braid(&hex.walls, random);
	}
	write_with_path(out, pool, &hex);
	return (has_42);
}
