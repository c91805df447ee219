/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sheet.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SHEET_H
# define SHEET_H

# include "../flaws.h"
# include "libft.h"

/*
** A school's evaluation sheet is a table of sections, in the order of asking.
*/

# define MOST_SECTIONS 10
# define SHEET_NOTE_SIZE 400

/*
** For a section's `own`: the invalid maps, the valid ones, and those left over.
*/
# define OWN_INVALID "(invalid)"
# define OWN_VALID "(valid)"
# define OWN_OTHERS "(others)"

/* How good a right answer must be. */
typedef enum e_bar
{
	BAR_NONE,
	BAR_THREE_MORE,
	BAR_QUARTER_MORE,
	BAR_OPTIMAL,
	BAR_NO_DEAD_END
}	t_bar;

/* The first two decide the verdict. TIME and ACCURACY give a score. */
typedef enum e_weight
{
	WEIGHT_MANDATORY,
	WEIGHT_TIME,
	WEIGHT_ACCURACY,
	WEIGHT_BONUS
}	t_weight;

/*
**   cases      the names of its rows, with spaces between
**   own        it takes the user's maps with this in their names; or an OWN_
**   tolerated  the flaws that it overlooks, as bits
**   seconds    the most that a run may take; 0 for the usual time limit
*/
typedef struct s_section
{
	const char	*heading;
	const char	*cases;
	const char	*own;
	t_weight	weight;
	t_bar		bar;
	int			tolerated;
	int			seconds;
	const char	*rule;
}	t_section;

/*
** How a solver stands in one section. `note` tells of one failure, whose kind
** is `flaw`. `unlocated` counts the messages that lack their line's number.
*/
typedef struct s_standing
{
	int64_t		cases;
	int64_t		failures;
	int64_t		most_over;
	int64_t		slowest;
	int64_t		unlocated;
	t_flaw		flaw;
	t_writer	note;
	char		note_text[SHEET_NOTE_SIZE];
}	t_standing;

/* Each ends with a section that has no heading. */
const t_section	*sheet_of_42(void);
const t_section	*sheet_of_01edu(void);
const t_section	*sheet_of_flyin(void);
const t_section	*sheet_of_a_maze_ing(void);

bool			section_lists(const t_section *section, const char *name);
bool			section_decides(const t_section *section);
const char		*broken_rule(const t_section *section, t_flaw flaw,
					bool is_maze);

/* The most turns that its bar allows. */
int64_t			section_turns(const t_section *section, int64_t optimum);

/* From 0 to 5, or 1 for a bonus that is earned; -1 where no case was run. */
int				section_score(const t_section *section,
					const t_standing *standing);

#endif
