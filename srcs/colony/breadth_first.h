/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   breadth_first.h                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:40:39 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef BREADTH_FIRST_H
# define BREADTH_FIRST_H

# include "graph.h"

/* `frontier` holds the nodes at one distance, `previous` those one nearer. */
typedef struct s_breadth_first
{
	t_ints	frontier;
	t_ints	previous;
	bool	*seen;
}	t_breadth_first;

#endif
