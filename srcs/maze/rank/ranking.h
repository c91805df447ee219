/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ranking.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef RANKING_H
# define RANKING_H

# include "../text/text.h"

/*
** A grid of characters can be read in several ways. Each is proposed, tried on
** a sample by the reader itself, and scored by how much the result looks like a
** maze. The best reads the whole input.
**
**   ranking.cpp  these steps in turn
**   propose.cpp  the separators, the lines above, and the wall; by traits.cpp
**   trial.cpp    one reading of the sample
**   score.cpp    what a maze looks like; by measures.cpp
**   order.cpp    the best first
**   doubt.cpp    the warning where a close second gives another answer
*/

# define MOST_CANDIDATES 128
# define WALLS_TRIED 4

/* In place of an answer in steps. */
# define NO_ROUTE_FOUND -1
# define NO_ENDS_FOUND -2

typedef enum e_feature
{
	FEATURE_WALL,
	FEATURE_OUTLINE,
	FEATURE_CORRIDORS,
	FEATURE_ENDS,
	FEATURE_ROUTE,
	FEATURE_FLOOR,
	FEATURE_SEPARATORS,
	FEATURE_SIZE,
	FEATURE_SYMBOLS,
	FEATURES
}	t_feature;

/*
** What a sample's text shows before it is read, as bits. It is a LIST in
** brackets; has NUMBERS; has both 0 and 1 (BINARY). Its top row has COMMAS,
** semicolons or tabs; no two characters that touch (SPARSE); several FIELDS.
*/
typedef enum e_trait
{
	TRAIT_LIST = 0x01,
	TRAIT_COMMAS = 0x02,
	TRAIT_NUMBERS = 0x04,
	TRAIT_BINARY = 0x08,
	TRAIT_SPARSE = 0x10,
	TRAIT_FIELDS = 0x20
}	t_trait;

/* A separator is proposed for text with all its `needs`, and no `vetoes`. */
typedef struct s_splitting
{
	t_format	format;
	t_separator	separator;
	int			needs;
	int			vetoes;
}	t_splitting;

/*
** A choice that has been tried. One that fails has no points, and the `line` at
** which it did. It `is_by_rule` where the format fixes its wall, whatever the
** points. `walls` is as --walls takes them. For others and strays, see
** t_matrix.
*/
typedef struct s_candidate
{
	t_choice	choice;
	bool		is_read;
	bool		is_by_rule;
	bool		has_others;
	bool		has_strays;
	int64_t		line;
	int64_t		points[FEATURES];
	int64_t		score;
	int64_t		steps;
	size_t		walls_size;
	char		walls[MAZE_WALLS_SIZE];
}	t_candidate;

/* `commonest` are the symbols that the latest trial proposes for the wall. */
typedef struct s_ranking
{
	const t_reading	*reading;
	t_sample		sample;
	t_alphabet		alphabet;
	t_candidate		*candidates;
	int				count;
	t_symbol		commonest[WALLS_TRIED];
}	t_ranking;

bool				read_best(const t_reading *reading);

int					traits_of(const t_ranking *ranking, t_head *head);
void				propose_all(t_ranking *ranking);
void				sort_candidates(t_ranking *ranking);

/* Adds a candidate, and returns it. */
const t_candidate	*try_choice(t_ranking *ranking, const t_choice *choice);
void				score_maze(t_candidate *candidate, const t_matrix *matrix,
						const t_reading *trial, bool is_whole);
const char			*feature_name(t_feature feature);

/* In thousandths: the border's wall, and the squares of four that are mixed. */
int64_t				border_wall_share(const t_maze *maze, bool has_bottom);
int64_t				corridor_share(const t_maze *maze);

/* The steps from the start to an exit, and the share of floor in its reach. */
int64_t				search_floor(const t_maze *maze, t_pool *pool,
						int64_t *share);

void				put_options(t_writer *out, const t_candidate *candidate,
						const t_candidate *other);

/* The candidates are in order, best first. */
void				explain_ranking(const t_ranking *ranking, t_writer *out);
void				hint_at_ends(const t_ranking *ranking, t_maze *maze);
void				list_alternatives(const t_ranking *ranking, t_maze *maze);
void				voice_doubt(const t_ranking *ranking, t_maze *maze,
						const t_matrix *read);

#endif
