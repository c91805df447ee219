/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   a_maze_ing.h                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef A_MAZE_ING_H
# define A_MAZE_ING_H

# include "builder.h"

/* While a maze is carved, this marks the cells that are not to be entered. */
# define TAKEN SIDES_START

/* Marks the cells of the "42" as TAKEN; false where it does not fit. */
bool	place_42(t_walls *walls, const t_maze_config *config);

/* Puts the wall on that side of the cell up, or takes it down. */
void	toggle_wall(t_walls *walls, int32_t cell, int direction);

/* False where a dead end cannot be opened. */
bool	braid(t_walls *walls, t_random *random);

#endif
