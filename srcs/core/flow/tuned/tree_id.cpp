/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tree_id.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:51:18 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:51:18 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "search.h"

/* A tree is known by one number, which holds its root and its side. */
int32_t	tree_id(int32_t root, int side)
{
	return (2 * (root + 1) + side);
}

int32_t	tree_root(int32_t tree)
{
	return ((tree - (tree & 1)) / 2 - 1);
}

int	tree_side(int32_t tree)
{
	return (tree & 1);
}
