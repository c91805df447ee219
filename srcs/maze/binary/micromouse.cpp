/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   micromouse.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../formats.h"

/* From the south-west corner to the one, two or four cells in the middle. */
void	micromouse_to_maze(const t_reading *reading, t_walls *walls)
{
	const int64_t	width = walls->width;
	const int64_t	height = walls->height;

	walls->sides[(height - 1) * width] |= SIDES_START;
	walls->sides[(height - 1) / 2 * width + (width - 1) / 2] |= SIDES_EXIT;
	walls->sides[(height - 1) / 2 * width + width / 2] |= SIDES_EXIT;
	walls->sides[height / 2 * width + (width - 1) / 2] |= SIDES_EXIT;
	walls->sides[height / 2 * width + width / 2] |= SIDES_EXIT;
	walls_to_maze(reading->maze, reading->pool, walls);
}

/* Its size, and bytes that are mostly under 16 and not all white space. */
bool	looks_like_maz(const t_sample *sample)
{
	size_t	small;
	size_t	at;

	if (sample->raw.size != 256 && sample->raw.size != 1024)
		return (false);
	small = 0;
	at = sample->raw.size;
	while (at-- > 0)
		small += (uint8_t)sample->raw.data[at] < 16 && sample->raw.data[at]
			!= '\0' && !ft_is_white(sample->raw.data[at]);
	return (small >= 16);
}

/* Column by column from the south-west. The high bits are a mouse's notes. */
bool	read_maz(const t_reading *reading)
{
	const t_slice	bytes = ft_peek(&reading->io->in, 1025);
	const int64_t	side = 16 + 16 * (int64_t)(bytes.size == 1024);
	t_walls			walls;
	int64_t			at;

	if (bytes.size != 256 && bytes.size != 1024)
		return (ft_refuse(reading->io, "a maz file has 256 or 1024 bytes"));
	walls_open(&walls, reading->pool, side, side);
	at = side * side;
	while (at-- > 0)
		walls.sides[(side - 1 - at % side) * side + at / side] = bytes.data[at]
			& SIDES_ALL;
	micromouse_to_maze(reading, &walls);
	return (true);
}
