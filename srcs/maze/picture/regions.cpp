/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   regions.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

static void	add_pixel(t_region *region, int64_t x, int64_t y)
{
	if (region->pixels++ == 0)
		region->box = box_at(x, y, 1, 1);
	region->box.left = ft_min(region->box.left, x);
	region->box.right = ft_max(region->box.right, x + 1);
	region->box.bottom = y + 1;
}

/* Most pictures have no colour, so eight pixels are passed at a time. */
static void	collect_hues(const t_picture *picture, t_region *regions)
{
	const uint64_t	any_hue = UINT64_MAX / 0xff * PIXEL_HUE;
	const char		*classes = picture->classes.data;
	int64_t			at;

	at = 0;
	while (at < (int64_t)picture->classes.size)
	{
		if (at + 8 <= (int64_t)picture->classes.size
			&& !(ft_load(classes + at) & any_hue))
			at += 7;
		else if (classes[at] & PIXEL_HUE)
			add_pixel(regions + (classes[at] & PIXEL_HUE), at % picture->width,
				at / picture->width);
		at++;
	}
}

/* A marker is small and fills its box, as a coloured wall or route does not. */
static bool	is_marker(const t_region *region, const t_picture *picture)
{
	const int64_t	area = (region->box.right - region->box.left)
		* (region->box.bottom - region->box.top);

	return (region->pixels > 0 && 5 * region->pixels >= area && (area == 1
			|| 4 * area <= picture->width * picture->height));
}

/* Green is a start and red an end. Other colours go in reading order. */
static void	order_ends(const t_region *regions, int *hues)
{
	const int	first = hues[0];
	const t_box	one = regions[first].box;
	const t_box	other = regions[hues[1]].box;
	bool		is_in_order;

	is_in_order = one.top < other.top || (one.top == other.top
			&& one.left < other.left);
	if (first == PIXEL_RED || hues[1] == PIXEL_RED)
		is_in_order = hues[1] == PIXEL_RED;
	if (first == PIXEL_GREEN || hues[1] == PIXEL_GREEN)
		is_in_order = first == PIXEL_GREEN;
	if (is_in_order)
		return ;
	hues[0] = hues[1];
	hues[1] = first;
}

/*
** Finds the hues of the start and of the end, or none, and their boxes. Among
** more than two markers, only a green and a red one count. Returns how many
** there are.
**
** `hues` keeps only the two lowest that are markers. PIXEL_RED < PIXEL_GREEN <
** every other hue, so where both are markers it holds just those, red first.
*/
int	regions_find(const t_picture *picture, t_box *ends, int *hues)
{
	t_region	regions[PIXEL_HUE + 1];
	int			count;
	int			hue;

	ft_zero(regions, sizeof(regions));
	collect_hues(picture, regions);
	ft_zero(hues, 2 * sizeof(*hues));
	count = 0;
	hue = 0;
	while (++hue <= PIXEL_HUE)
	{
		if (is_marker(regions + hue, picture) && count++ < 2)
			hues[count - 1] = hue;
	}
	if (count < 2 || (count > 2 && (hues[0] != PIXEL_RED
				|| hues[1] != PIXEL_GREEN)))
		ft_zero(hues, 2 * sizeof(*hues));
	order_ends(regions, hues);
	ends[0] = regions[hues[0]].box;
	ends[1] = regions[hues[1]].box;
	return (count);
}
