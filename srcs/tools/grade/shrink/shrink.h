/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   shrink.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SHRINK_H
# define SHRINK_H

# include "../grade.h"

/*
** Delta debugging. A step takes a range of the map's rooms, links or lines
** away. If the solver still fails in the same way, the smaller map is kept. The
** ranges begin as halves of the map, and end as single items.
*/

/* The items from `first` to just before `end`. */
typedef struct s_items
{
	int64_t	first;
	int64_t	end;
}	t_items;

/*
** A change to a colony. Each room `becomes` itself, NO_ROOM where it is
** dropped, or another room that it is merged into.
*/
typedef struct s_edit
{
	const t_colony	*colony;
	int32_t			*becomes;
	t_items			dropped_links;
	int64_t			ants;
	bool			renames;
}	t_edit;

typedef enum e_reduction
{
	STEP_DROP_ROOMS,
	STEP_CONTRACT_LINKS,
	STEP_DROP_LINKS,
	STEP_DROP_LINES,
	STEP_DROP_ANTS,
	STEP_DROP_UNUSED,
	STEP_REWRITE,
	STEP_RENAME
}	t_reduction;

/*
** `best` is the smallest failing map so far. It has a fixed capacity, since
** each attempt gives back its memory. `items` counts what each step works on in
** it. `is_graph`: each try is written afresh, and not cut from the text.
*/
typedef struct s_shrinker
{
	t_grader		*grader;
	t_test			test;
	const t_grade	*original;
	t_bytes			best;
	int64_t			items[STEP_DROP_ANTS + 1];
	bool			is_graph;
	int64_t			deadline;
	int64_t			successes;
}	t_shrinker;

bool	has_time(const t_shrinker *shrinker);

/* Whether the step gave a map that fails too. That is then the best. */
bool	attempt(t_shrinker *shrinker, t_reduction step, t_items range);
void	adopt(t_shrinker *shrinker, t_slice map, const t_colony *colony);

bool	is_same_kind_of_map(const t_judgement *small,
			const t_judgement *original);

/* The best map after the step; empty where the step does not apply. */
t_slice	step_apply(t_shrinker *shrinker, t_reduction step, t_items range);

void	edit_open(t_edit *edit, t_pool *pool, const t_colony *colony);
int32_t	edit_room(const t_edit *edit, int32_t room);
void	edit_drop_rooms(t_edit *edit, t_items rooms);
void	edit_contract(t_edit *edit, t_items links);
void	edit_drop_unused(t_edit *edit, t_shrinker *shrinker);
t_slice	edit_write(const t_edit *edit, t_pool *pool);
t_slice	text_without_lines(t_pool *pool, t_slice text, t_items dropped);
t_slice	text_without_rooms(t_pool *pool, t_slice text, const t_edit *edit);

#endif
