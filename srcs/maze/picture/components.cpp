/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   components.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:50:20 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:50:20 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "pictures.h"

/* Connected components, one at a time, so memory is that of the largest. */

void	clear_bits(uint8_t *bytes, int64_t count, int bits)
{
	const uint8_t	kept = (uint8_t)(bits ^ 0xff);
	int64_t			at;

	at = 0;
	while (at < count)
		bytes[at++] &= kept;
}

/* Of the maze's cells, and with corners touching, until those are changed. */
void	component_open(t_component *component, t_pool *pool, const t_maze *maze,
	int mask)
{
	ft_zero(component, sizeof(*component));
	component->pool = pool;
	component->bytes = maze_cells(maze);
	component->width = maze->width;
	component->height = maze->height;
	component->mask = mask;
	component->reach = 1;
	component->most_runs = INT64_MAX;
}

/* The next that is not `background`, which is passed eight bytes at a time. */
bool	component_next(t_component *component, int background)
{
	const uint64_t	each = UINT64_MAX / 0xff;
	const uint8_t	*bytes = component->bytes;
	const int64_t	size = component->width * component->height;
	int64_t			at;

	at = component->next;
	while (at < size && (bytes[at] & BIT_SEEN
			|| (bytes[at] & component->mask) == background))
	{
		at++;
		while (at + 8 <= size && (ft_load(bytes + at) & each * component->mask)
			== each * background)
			at += 8;
	}
	component->next = at;
	if (at < size)
		component_grow(component, at);
	return (at < size);
}

void	component_set(const t_component *component, int bit)
{
	size_t	run;
	int32_t	at;

	run = 0;
	while (run < component->runs.count)
	{
		at = component->runs.at[run];
		while (at < component->runs.at[run + 1])
			component->bytes[at++] |= bit;
		run += 2;
	}
}

void	component_close(t_component *component)
{
	if (component->runs.count > 0)
		clear_bits(component->bytes, component->width * component->height,
			BIT_SEEN);
	ft_ints_free(component->pool, &component->runs);
}
