/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_levels.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/*
** Fly-in maps in the spirit of the school's four levels: a row of small
** puzzles, each from one junction to the next.
*/

#define PUZZLE_WIDTH 4

static const t_puzzle	g_puzzles[] = {
{{0, NO_BRANCH}, {ROOM_NORMAL, ROOM_NORMAL}, false},
{{1, 1}, {ROOM_NORMAL, ROOM_NORMAL}, false},
{{0, 2}, {ROOM_NORMAL, ROOM_NORMAL}, true},
{{1, 3}, {ROOM_NORMAL, ROOM_NORMAL}, false},
{{1, 2}, {ROOM_RESTRICTED, ROOM_PRIORITY}, false},
{{1, 2}, {ROOM_BLOCKED, ROOM_NORMAL}, false},
{{1, 1}, {ROOM_RESTRICTED, ROOM_NORMAL}, true},
{{2, 3}, {ROOM_RESTRICTED, ROOM_RESTRICTED}, false}
};

/* Easy, medium, hard and challenger. */
static const t_level	g_levels[] = {
{{2, 3}, {0, 1}, {2, 4}},
{{2, 3}, {2, 6}, {5, 6}},
{{4, 6}, {1, 7}, {8, 15}},
{{8, 10}, {2, 7}, {25, 25}}
};

static void	add_dead_end(t_builder *builder, t_chain chain)
{
	const int64_t	x = colony_place(builder->colony, chain.from).x;
	int32_t			zone;
	int32_t			added;

	added = 0;
	while (added++ < chain.rooms)
	{
		zone = builder_room(builder, place_at(x + added, chain.y));
		builder_tunnel(builder, chain.from, zone);
		chain.from = zone;
	}
}

/* One branch above the junctions and one below, so some places are negative. */
static void	add_puzzle(t_builder *builder, const t_puzzle *puzzle, int32_t from,
	int32_t to)
{
	const int32_t	width = builder->capacity;

	if (puzzle->zones[1] != NO_BRANCH && !puzzle->has_dead_end)
		builder->capacity = 1;
	builder->link_capacity = builder->capacity;
	builder->kind = puzzle->kinds[0];
	builder_chain(builder, chain_of(from, to, puzzle->zones[0], -1));
	builder->kind = puzzle->kinds[1];
	if (puzzle->has_dead_end)
		add_dead_end(builder, chain_of(from, NO_ROOM, puzzle->zones[1], 1));
	else if (puzzle->zones[1] != NO_BRANCH)
		builder_chain(builder, chain_of(from, to, puzzle->zones[1], 1));
	builder->kind = ROOM_NORMAL;
	builder->capacity = width;
}

void	add_flyin_level(t_builder *builder, const t_recipe *recipe)
{
	const t_level	*level = g_levels + (recipe->kind - KIND_FLYIN_EASY);
	const int64_t	puzzles = random_unless_given(builder->random,
			(recipe->rooms + PUZZLE_WIDTH - 1) / PUZZLE_WIDTH, level->puzzles);
	int32_t			junctions[2];
	int64_t			done;

	builder->colony->ants = random_unless_given(builder->random, recipe->ants,
			level->drones);
	builder->capacity = (int32_t)random_between(builder->random, 1, 2);
	builder_ends(builder, puzzles * PUZZLE_WIDTH, 0);
	junctions[1] = builder->colony->start;
	done = 0;
	while (done++ < puzzles)
	{
		junctions[0] = junctions[1];
		junctions[1] = builder->colony->end;
		if (done < puzzles)
			junctions[1] = builder_room(builder, place_at(done * PUZZLE_WIDTH,
						0));
		add_puzzle(builder, g_puzzles + random_unless_given(builder->random, 0,
				level->choices), junctions[0], junctions[1]);
	}
}
