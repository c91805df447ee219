/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   builder.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef BUILDER_H
# define BUILDER_H

# include "extensions/flyin.h"
# include "extensions/maps.h"
# include "extensions/network.h"
# include "extensions/solvers.h"
# include "tools/generate.h"

/* Names of the form Abc1 that do not begin with L: 25 * 26 * 26 * 10. */
# define SHORT_NAMES 169000

/* It shares no factor with SHORT_NAMES, so its multiples meet every name. */
# define NAME_STRIDE 104729

/*
** A colony that is being built. No room is on `free_row` or below it. In
** Fly-in, what is added gets the last three. `parents` is for --big: the room
** that each room was built on from. A network has a `draft` of its tags, and
** `homes`, the rooms among which its ants are shared.
*/
typedef struct s_builder
{
	t_colony	*colony;
	t_pool		*pool;
	t_random	*random;
	int64_t		first_name;
	int64_t		free_row;
	t_ints		parents;
	bool		is_flyin;
	t_room_kind	kind;
	int32_t		capacity;
	int32_t		link_capacity;
	t_draft		draft;
	t_ints		homes;
}	t_builder;

typedef struct s_range
{
	int64_t	least;
	int64_t	most;
}	t_range;

/* `rooms` new rooms in a line between two old ones, drawn on row `y`. */
typedef struct s_chain
{
	int32_t	from;
	int32_t	to;
	int32_t	rooms;
	int64_t	y;
}	t_chain;

/* Rooms that are numbered one after the other. */
typedef struct s_lane
{
	int32_t	first;
	int32_t	rooms;
}	t_lane;

/*
** One of the school's kinds. A lane has `slimness` times as many rooms as there
** are lanes, give or take `spread`. The chance of a spur and of a bridge is for
** each room, and a bridge lands up to `jump` of a lane ahead or behind. Those
** four are in hundredths.
*/
typedef struct s_shape
{
	t_range	rooms;
	t_range	ants;
	int		slimness;
	int		spread;
	int		spurs;
	int		bridges;
	int		jump;
}	t_shape;

# define NO_BRANCH -1

/*
** Two branches between two junctions of a Fly-in map, each of so many `zones`
** of one kind. With `has_dead_end` the second stops short of the next junction.
*/
typedef struct s_puzzle
{
	int32_t		zones[2];
	t_room_kind	kinds[2];
	bool		has_dead_end;
}	t_puzzle;

/*
** How many puzzles a level has, which rows of their table, and how many drones.
*/
typedef struct s_level
{
	t_range	puzzles;
	t_range	choices;
	t_range	drones;
}	t_level;

typedef struct s_grid
{
	int32_t	*above;
	int64_t	side;
	int64_t	margin;
	int64_t	open_row;
	int64_t	period;
	char	*digits;
}	t_grid;

/* A maze's text: `width` blocks and a line end a row. */
typedef struct s_block_text
{
	char		*blocks;
	int32_t		width;
	int32_t		stride;
	t_random	*random;
}	t_block_text;

int64_t	random_between(t_random *random, int64_t least, int64_t most);
bool	random_chance(t_random *random, int64_t hundredths);
int64_t	random_unless_given(t_random *random, int64_t given, t_range range);
int64_t	square_side(int64_t area);

int32_t	builder_room(t_builder *builder, t_place place);
void	builder_tunnel(t_builder *builder, int32_t a, int32_t b);
void	builder_ends(t_builder *builder, int64_t width, int64_t height);
t_lane	builder_chain(t_builder *builder, t_chain chain);
t_chain	chain_of(int32_t from, int32_t to, int64_t rooms, int64_t y);

void	add_lanes(t_builder *builder, const t_recipe *recipe);
void	add_school_big(t_builder *builder, const t_recipe *recipe);
void	add_crossing(t_builder *builder, t_lane a, t_lane b);
void	add_terminal_detour(t_builder *builder, t_lane lane, bool from_end);
void	add_branch(t_builder *builder);
void	add_zigzag(t_builder *builder, int64_t y, int64_t row, t_range detour);
void	add_traps(t_builder *builder, const t_recipe *recipe);
bool	traps_accept(const t_recipe *recipe, t_io *io);
void	builder_zone(t_builder *builder);
void	add_flyin_grid(t_builder *builder, const t_recipe *recipe);
void	add_flyin_traps(t_builder *builder, const t_recipe *recipe);
void	add_flyin_level(t_builder *builder, const t_recipe *recipe);
void	link_left_and_up(t_builder *builder, const int32_t *above, t_place cell,
			int32_t room);
void	add_grid(t_builder *builder, const t_recipe *recipe);
int64_t	scattered_rooms(const t_recipe *recipe);
void	add_scattered(t_builder *builder, const t_recipe *recipe);

/* `name` is a format, which may take the `number`'s y and x as %l. */
int32_t	*tagged_room(t_builder *builder, const char *name, t_place number,
			t_place place);
int32_t	*network_tunnel(t_builder *builder, int32_t from, int32_t to,
			int64_t capacity);
void	network_finish(t_builder *builder, const t_recipe *recipe,
			int64_t ants_a_home);
void	add_building(t_builder *builder, const t_recipe *recipe);
void	add_roads(t_builder *builder, const t_recipe *recipe);

#endif
