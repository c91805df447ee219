/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   hex_write.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walls.h"

/* A-Maze-ing allows no open 3 x 3 area. One wall in it leaves all connected. */
static void	close_open_areas(t_walls *walls)
{
	int32_t	cell;

	cell = 0;
	while (cell < walls->width * walls->height)
	{
		if (walls_open_around(walls, cell))
		{
			walls->sides[cell] |= 1 << EAST;
			walls->sides[cell + 1] |= 1 << WEST;
		}
		cell++;
	}
}

void	hex_of_blocks(t_hex *hex, t_pool *pool, t_slice blocks)
{
	const int64_t	stride = (int64_t)ft_find(blocks, '\n') + 1;
	const char		*block;
	int64_t			cell;

	ft_zero(hex, sizeof(*hex));
	walls_open(&hex->walls, pool, stride / 2 - 1, (int64_t)blocks.size / stride
		/ 2);
	cell = hex->walls.width * hex->walls.height;
	while (cell-- > 0)
	{
		block = blocks.data + (cell / hex->walls.width * 2 + 1) * stride + cell
			% hex->walls.width * 2 + 1;
		hex->walls.sides[cell] = (block[-stride] == '#') << NORTH | (block[1]
				== '#') << EAST | (block[stride] == '#') << SOUTH | (block[-1]
				== '#') << WEST;
	}
	close_open_areas(&hex->walls);
	hex->has_ends = true;
	hex->ends[1] = place_at(hex->walls.width - 1, hex->walls.height - 1);
}

/* All but the path. */
void	hex_write(const t_hex *hex, t_writer *out)
{
	int64_t	cell;

	cell = 0;
	while (cell < hex->walls.width * hex->walls.height)
	{
		ft_put_char(out, "0123456789ABCDEF"[hex->walls.sides[cell++]]);
		if (cell % hex->walls.width == 0)
			ft_put_char(out, '\n');
	}
	ft_print(out, "\n%l,%l\n%l,%l\n", hex->ends[0].x, hex->ends[0].y,
		hex->ends[1].x, hex->ends[1].y);
}
