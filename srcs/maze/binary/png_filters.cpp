/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   png_filters.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "png.h"

#define LAST_FILTER 4

/* The neighbour that is nearest to left + above - corner. */
static int	paeth(int left, int above, int corner)
{
	const int64_t	to_left = ft_max(above - corner, corner - above);
	const int64_t	to_above = ft_max(left - corner, corner - left);
	const int64_t	to_corner = ft_max(left + above - 2 * corner, 2 * corner
			- left - above);

	if (to_left <= to_above && to_left <= to_corner)
		return (left);
	if (to_above <= to_corner)
		return (above);
	return (corner);
}

static int	prediction(int filter, int left, int above, int corner)
{
	if (filter == 1)
		return (left);
	if (filter == 2)
		return (above);
	if (filter == 3)
		return ((left + above) / 2);
	return (paeth(left, above, corner));
}

/* Adds to each byte of the row what the filter predicts. Filter 0 is none. */
bool	png_unfilter(t_png *png, int filter, size_t size)
{
	const int		pixel = (png->channels * png->depth + 7) / 8;
	const uint8_t	*above = png->above;
	uint8_t			*byte;

	if (filter > LAST_FILTER)
		return (false);
	byte = png->row;
	while (filter > 0 && size-- > 0)
	{
		*byte += prediction(filter, byte[-pixel], *above, above[-pixel]);
		byte++;
		above++;
	}
	return (true);
}
