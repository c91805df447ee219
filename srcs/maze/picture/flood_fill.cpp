/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flood_fill.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* A scanline flood fill, whose list of runs is also its queue. */

/* Takes the whole run that holds x,y. */
static void	add_run(t_component *component, int64_t x, int64_t y)
{
	const int	mask = component->mask;
	uint8_t		*row;
	int64_t		end;

	row = component->bytes + y * component->width;
	while (x > 0 && (row[x - 1] & mask) == component->value)
		x--;
	end = x;
	while (end < component->width && (row[end] & mask) == component->value)
		row[end++] |= BIT_SEEN;
	ft_ints_push(component->pool, &component->runs,
		(int32_t)(y * component->width + x));
	ft_ints_push(component->pool, &component->runs,
		(int32_t)(y * component->width + end));
	component->box = box_union(component->box, box_at(x, y, end - x, 1));
	component->pixels += end - x;
	component->sum.x += (end - x) * (x + end - 1) / 2;
	component->sum.y += (end - x) * y;
}

/* Takes the runs of row y that touch those columns; returns how many do. */
static int64_t	add_touching(t_component *component, int64_t x, int64_t end,
	int64_t y)
{
	const uint8_t	*row;
	int64_t			count;
	bool			was_in;
	bool			is_in;

	if (y < 0 || y >= component->height)
		return (0);
	row = component->bytes + y * component->width;
	x = ft_max(x - component->reach, 0);
	end = ft_min(end + component->reach, component->width);
	count = 0;
	was_in = false;
	while (x < end)
	{
		is_in = (row[x] & component->mask) == component->value;
		if (is_in && !(row[x] & BIT_SEEN))
			add_run(component, x, y);
		count += is_in && !was_in;
		was_in = is_in;
		x++;
	}
	return (count);
}

/* By Euler's formula, holes = touching pairs of runs - runs + 1. */
void	component_grow(t_component *component, int64_t seed)
{
	const int64_t	width = component->width;
	size_t			at;
	int64_t			y;
	int64_t			x;
	int64_t			end;

	component->value = component->bytes[seed] & component->mask;
	component->runs.count = 0;
	component->box = box_at(seed % width, seed / width, 1, 1);
	component->sum = place_at(0, 0);
	component->pixels = 0;
	component->holes = 1;
	add_run(component, seed % width, seed / width);
	at = 0;
	while (at < component->runs.count && (int64_t)at / 2 < component->most_runs)
	{
		y = component->runs.at[at] / (int32_t)width;
		x = component->runs.at[at++] - y * width;
		end = component->runs.at[at++] - y * width;
		add_touching(component, x, end, y - 1);
		component->holes += add_touching(component, x, end, y + 1) - 1;
	}
}
