/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   picture_doubts.cpp                                 :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 14:46:48 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 14:46:48 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* Where a picture may not be the maze that its owner sees, say so. */

static int64_t	count_pixels(const t_picture *picture, char bit)
{
	int32_t	count;
	size_t	at;

	count = 0;
	at = 0;
	while (at < picture->classes.size)
		count += (picture->classes.data[at++] & bit) != 0;
	return (count);
}

void	doubt_pixels(t_maze *maze, const t_picture *picture)
{
	if (picture->has_leftover)
		ft_print(&maze->warning,
			"more follows the picture's %l rows, and is ignored",
			picture->height);
	else if (4 * count_pixels(picture, PIXEL_PALE) > count_pixels(picture,
			PIXEL_DARK))
		ft_print(&maze->warning, "many pixels are only a little lighter than "
			"mid-grey, and are floor; if they are wall, darken them first");
}

/* Whether a closed wall goes round the picture, with nothing but floor next. */
static bool	has_frame(const t_maze *maze)
{
	t_box	box;

	box = maze->box;
	while (box.right - box.left > 2 && box.bottom - box.top > 2
		&& border_floor_share(maze, box) == 0)
		box = box_at(box.left + 1, box.top + 1, box.right - box.left - 2,
				box.bottom - box.top - 2);
	return (box.left > maze->box.left && border_floor_share(maze, box) == 100);
}

/* Without ends of its own, a picture with no outer wall is refused anyway. */
void	doubt_walls(t_maze *maze, bool has_ends, bool white_walls)
{
	const bool	is_open = border_floor_share(maze, maze->box) > 50;

	if (!white_walls && (is_open || 3 * count_cells(maze, CELL_FLOOR)
			< maze->width * maze->height))
		ft_print(&maze->hint, "if the walls are the light pixels, say so with "
			"--walls white");
	if (!has_ends || maze->warning.size > 0)
		return ;
	if (is_open)
		ft_print(&maze->warning, "no straight, dark wall goes round the maze, "
			"so the route may run outside it");
	else if (has_frame(maze))
		ft_print(&maze->warning, "floor runs all round inside the border; if "
			"the border is only a frame, crop it off");
}
