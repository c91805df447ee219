/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   generate.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef GENERATE_H
# define GENERATE_H

# include "maze/audit.h"

/*
** Random maps, mazes and CHMAZE cases. A seed gives the same bytes on every
** platform, so no expression here draws twice: C leaves their order open.
*/

/* A larger colony that is planned over time would take too long to solve. */
# define GENERATE_TIMED_ROOMS 100000

/* With its usual ants, a larger network would pass the solver's limit. */
# define GENERATE_NETWORK_ROOMS 10000

/* A Fly-in map is solved as it is made, for its optimum, which takes time. */
# define GENERATE_FLYIN_ZONES 250000

/*
** Those before KIND_BIG are made of lanes, and those from KIND_FLYIN of zones.
** KIND_SAMPLE is for callers: a map that is not generated.
*/
typedef enum e_kind
{
	KIND_FLOW_ONE,
	KIND_FLOW_TEN,
	KIND_FLOW_THOUSAND,
	KIND_BRIDGES,
	KIND_BIG_SUPERPOSITION,
	KIND_BIG,
	KIND_TRAP,
	KIND_GRID,
	KIND_CHANGING,
	KIND_EVACUATION,
	KIND_GOALS,
	KIND_BUILDING,
	KIND_ROADS,
	KIND_MAZE,
	KIND_CHMAZE,
	KIND_A_MAZE_ING,
	KIND_FLYIN,
	KIND_FLYIN_BIG,
	KIND_FLYIN_TRAP,
	KIND_FLYIN_EASY,
	KIND_FLYIN_MEDIUM,
	KIND_FLYIN_HARD,
	KIND_FLYIN_CHALLENGER,
	KIND_SAMPLE
}	t_kind;

/* Where `rooms` or `ants` is 0, the kind chooses. */
typedef struct s_recipe
{
	t_kind		kind;
	int64_t		rooms;
	int64_t		ants;
	int64_t		cases;
	int64_t		patterns;
	bool		loops;
	t_random	random;
}	t_recipe;

/* False, with the reason, where the kind cannot be made in that size. */
bool			generate_accepts(const t_recipe *recipe, t_io *io);

/* Writes a map; or returns why not, where solving it passes a limit. */
const t_error	*generate_map(t_writer *out, t_pool *pool, t_recipe *recipe);
void			generate_maze(t_writer *out, t_pool *pool, t_recipe *recipe);
void			generate_cases(t_writer *out, t_recipe *recipe);

/* The side of that square maze, in cells. */
int64_t			generate_maze_side(const t_recipe *recipe);

/*
** Writes a hex file that passes the audit. False where its "42" does not fit.
*/
bool			generate_a_maze_ing(t_writer *out, t_pool *pool,
					const t_maze_config *config, t_random *random);

#endif
