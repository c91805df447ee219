/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   walls.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef WALLS_H
# define WALLS_H

# include "../detect/detect.h"
# include "../grid/grid.h"
# include "maze/hex.h"

/* Formats that give each cell its own four walls. */

void	walls_to_maze(t_maze *maze, t_pool *pool, const t_walls *walls);
bool	read_hex(const t_reading *reading);
bool	read_maz(const t_reading *reading);
bool	read_num(const t_reading *reading);

#endif
