/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   pixels_to_cells.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

static const char *const	g_shades[] = {"dark", "light"};

/* The pixels become the cells, in place. */
static void	take_pixels(t_maze *maze, const t_picture *picture, const int *hues,
	bool white_walls)
{
	uint8_t	cell_of[PIXEL_CLASSES];
	uint8_t	*cell;
	uint8_t	*end;
	int		pixel;

	pixel = 0;
	while (pixel < PIXEL_CLASSES)
	{
		cell_of[pixel] = ((pixel & PIXEL_DARK) != 0) == white_walls;
		if (hues[0] && (pixel & PIXEL_HUE) == hues[0])
			cell_of[pixel] = CELL_FLOOR | CELL_START;
		if (hues[1] && (pixel & PIXEL_HUE) == hues[1])
			cell_of[pixel] = CELL_FLOOR | CELL_EXIT;
		pixel++;
	}
	maze->width = picture->width;
	maze->height = picture->height;
	maze->cells = picture->classes;
	cell = maze_cells(maze);
	end = cell + maze->cells.size;
	while (end-- > cell)
		*end = cell_of[*end];
}

/*
** The start is the first cell of its region. A region that lay in the margin
** has been erased with it, so that end becomes the opening nearest to where it
** was.
*/
static bool	settle_region(const t_reading *reading, int end, t_box region)
{
	const int32_t	first = first_cell(reading->maze, CELL_START << end);
	const int64_t	width = reading->maze->width;

	if (reading->request->given[end] || (first != NO_ROOM && end == 1))
		return (true);
	if (first != NO_ROOM)
		return (end_place(reading->maze, reading->io, end,
				place_at(first % width, first / width)));
	return (end_place(reading->maze, reading->io, end, place_at((region.left
					+ region.right) / 2, (region.top + region.bottom) / 2)));
}

bool	read_picture(const t_reading *reading)
{
	const bool	white_walls = reading->request->walls.size > 0;
	t_maze		*maze;
	t_picture	picture;
	t_box		regions[2];
	int			hues[2];

	maze = reading->maze;
	if ((maze->format == FORMAT_PNG && !png_read(&picture, reading->io))
		|| (maze->format != FORMAT_PNG && !netpbm_read(&picture, reading->io)))
		return (false);
	doubt_pixels(maze, &picture);
	if (regions_find(&picture, regions, hues) == 1 && maze->warning.size == 0)
		ft_print(&maze->warning, "the one patch of colour is no end: two "
			"patches mark the ends, or --from and --to");
	take_pixels(maze, &picture, hues, white_walls);
	ft_print(&maze->reading, "; walls %s", g_shades[white_walls]);
	margin_find(maze, reading->pool);
	doubt_walls(maze, hues[0] != 0, white_walls);
	return (hues[0] == 0 || (settle_region(reading, 0, regions[0])
			&& settle_region(reading, 1, regions[1])));
}
