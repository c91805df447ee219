/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   generate_hex.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../commands.h"
#include "maze/hex.h"
#include "maze/walkers.h"

/* A-Maze-ing's file: the walls, the ends and a shortest path. */
void	write_hex_maze(t_io *io, t_recipe *recipe)
{
	t_writer	blocks;
	t_hex		hex;
	t_maze		maze;
	t_passages	passages;
	t_trail		trail;

	ft_writer_open(&blocks, &io->pool, FT_KEEP);
	generate_maze(&blocks, &io->pool, recipe);
	hex_of_blocks(&hex, &io->pool, ft_written(&blocks));
	hex_to_maze(&maze, &io->pool, &hex);
	passages_of_maze(&passages, &io->pool, &maze);
	walker_run(WALKER_SHORTEST, &passages, &trail);
	hex_write(&hex, &io->out);
	maze_draw_steps(&maze, &trail, &io->out);
}
