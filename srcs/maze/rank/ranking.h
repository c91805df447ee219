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
**   propose.cpp  the separators, the lines above, the wall and the marks
**   trial.cpp    one reading of the sample, and its place in the ranking
**   score.cpp    what a maze looks like
**   doubt.cpp    the warning where a close second gives another answer
**   edges.cpp    the warning where some text may have been read as cells
**   explain.cpp  the runners-up, in words and as options
*/

/* A maze whose outline earns more than this is in walls. */
# define WALLED_POINTS 250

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
	FEATURE_SEPARATORS,
	FEATURE_SIZE,
	FEATURE_SYMBOLS,
	FEATURES
}	t_feature;

/* Any reading comes before those of a lower standing, whatever their scores. */
typedef enum e_standing
{
	STANDING_UNREAD,
	STANDING_AGAINST_RULE,
	STANDING_READ
}	t_standing;

typedef struct s_candidate	t_candidate;

/*
** A choice that has been tried; its grid is gone. The `score` of one that is
** unread is the line at which it failed, since the latest error tells most.
*/
struct s_candidate
{
	t_matrix	matrix;
	t_standing	standing;
	int64_t		points[FEATURES];
	int64_t		score;
	int64_t		steps;
	t_candidate	*next;
};

/* `best` begins a list. The latest trial found which symbols `may_be_wall`. */
typedef struct s_ranking
{
	const t_reading	*reading;
	t_sample		sample;
	t_candidate		*best;
	bool			may_be_wall[SYMBOLS];
	bool			has_usual_wall;
}	t_ranking;

bool		read_best(const t_reading *reading);
void		propose_all(t_ranking *ranking);
t_candidate	*try_choice(t_ranking *ranking, const t_choice *choice);
t_candidate	*rank_candidate(t_ranking *ranking, t_candidate *candidate);
void		score_maze(t_candidate *candidate, const t_reading *trial,
				bool is_whole);
const char	*feature_name(t_feature feature);

void		voice_doubt(const t_ranking *ranking, const t_matrix *read);
void		doubt_edges(const t_matrix *read, t_writer *out);
void		explain_ranking(const t_candidate *best, t_maze *maze);
void		explain_rival(t_writer *out, const t_candidate *best,
				const t_candidate *rival);

#endif
