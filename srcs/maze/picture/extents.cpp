/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   extents.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

t_box	box_union(t_box one, t_box other)
{
	one.left = ft_min(one.left, other.left);
	one.top = ft_min(one.top, other.top);
	one.right = ft_max(one.right, other.right);
	one.bottom = ft_max(one.bottom, other.bottom);
	return (one);
}

bool	box_is_near(t_box one, t_box other, int64_t distance)
{
	return (one.left <= other.right + distance
		&& other.left <= one.right + distance
		&& one.top <= other.bottom + distance
		&& other.top <= one.bottom + distance);
}

/* The longer one. */
int64_t	box_side(t_box box)
{
	return (ft_max(box.right - box.left, box.bottom - box.top));
}
