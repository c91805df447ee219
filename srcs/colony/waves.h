/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   waves.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:40:39 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 07:40:39 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef WAVES_H
# define WAVES_H

# include "colony.h"

/* A breadth-first search: `now` holds the nodes at one distance. */
typedef struct s_waves
{
	t_ints	now;
	t_ints	spare;
	bool	*seen;
}	t_waves;

#endif
