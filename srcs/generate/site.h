/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   site.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SITE_H
# define SITE_H

# include "generate.h"

/* Names of the form Abc1 that do not begin with L: 25 * 26 * 26 * 10. */
# define SHORT_NAMES 169000

/* It shares no factor with SHORT_NAMES, so its multiples meet every name. */
# define NAME_STRIDE 104729

/* A colony that is being dug. */
typedef struct s_site
{
	t_colony	*colony;
	t_pool		*pool;
	t_random	*random;
	int64_t		first_name;
}	t_site;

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

/* `above` holds the last room dug in each column, or NO_ROOM for a hole. */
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
typedef struct s_quarry
{
	char		*blocks;
	int32_t		width;
	int32_t		stride;
	t_random	*random;
}	t_quarry;

int64_t	draw_between(t_random *random, int64_t least, int64_t most);
bool	draw_chance(t_random *random, int64_t hundredths);
int64_t	draw_unless_given(t_random *random, int64_t given, t_range range);
int64_t	square_side(int64_t area);

int32_t	site_room(t_site *site, t_place place);
void	site_tunnel(t_site *site, int32_t a, int32_t b);
void	site_ends(t_site *site, int64_t width, int64_t height);
t_lane	site_chain(t_site *site, t_chain chain);
t_chain	chain_of(int32_t from, int32_t to, int64_t rooms, int64_t y);

void	dig_lanes(t_site *site, const t_recipe *recipe);
void	dig_traps(t_site *site, const t_recipe *recipe);
bool	traps_accept(const t_recipe *recipe, t_io *io);
void	dig_grid(t_site *site, const t_recipe *recipe);

#endif
