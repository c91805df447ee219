/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   pictures.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PICTURES_H
# define PICTURES_H

# include "../grid/grid.h"
# include "maze/picture.h"

/* From decoded pixels to cells: a pixel is a cell. */

/* A coloured region: all the pixels of one hue. */
typedef struct s_region
{
	int64_t	pixels;
	t_box	box;
}	t_region;

bool	read_picture(const t_reading *reading);
int		regions_find(const t_picture *picture, t_box *ends, int *hues);
void	margin_find(t_maze *maze, t_pool *pool);
void	doubt_pixels(t_maze *maze, const t_picture *picture);
void	doubt_walls(t_maze *maze, bool has_ends, bool white_walls);

#endif
