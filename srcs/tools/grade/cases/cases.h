/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cases.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef CASES_H
# define CASES_H

# include "../sheet/sheet.h"
# include "tools/generate.h"

/* The built-in cases, and what each school asks of a solver. */

/* Three of A-Maze-ing's rows are run in a way of their own. */
# define MISSING_FILE_CASE "a-maze-ing/invalid/missing-file"
# define SAME_SEED_CASE "a-maze-ing/valid/same-seed"
# define PERFECT_CASES "perfect"

typedef enum e_school_bit
{
	AT_NONE = 0x00,
	AT_42 = 0x01,
	AT_01EDU = 0x02,
	AT_EPITECH = 0x04,
	AT_AMAZED = 0x08,
	AT_FLYIN = 0x10,
	AT_A_MAZE_ING = 0x20,
	AT_EPITECHS = AT_EPITECH | AT_AMAZED,
	AT_ALL = 0x3f
}	t_school_bit;

/* The headings of the evaluation sheet that a case can come under. */
typedef enum e_topic
{
	TOPIC_ERRORS,
	TOPIC_COMMENTS,
	TOPIC_TURNS,
	TOPIC_COUNT
}	t_topic;

/*
** A case is a sample, or is generated from each seed. It is required at the
** schools in `required_at`, for its `rule`. Elsewhere it is optional, for its
** `doubt`.
*/
typedef struct s_case_row
{
	const char	*name;
	t_kind		kind;
	t_topic		topic;
	int			required_at;
	const char	*rule;
	const char	*doubt;
}	t_case_row;

/*
** `refusal` is the text that an error message must hold, or NULL for any.
** `remark` closes the summary. `sheet` is NULL where none is known. `simplest`
** names the case that is tried first.
*/
typedef struct s_school
{
	const char			*dialect;
	t_school_bit		bit;
	bool				takes_file;
	bool				echoes;
	const char			*refusal;
	const t_case_row	*(*cases)(void);
	const t_section		*(*sheet)(void);
	const char			*simplest;
	const char			*remark;
}	t_school;

const t_school		*school_of(t_slice dialect);

/* Each table ends with a row that has no name. */
const t_case_row	*lem_in_cases(void);
const t_case_row	*flyin_cases(void);
const t_case_row	*maze_cases(void);

/*
** The file maps/NAME.map or .txt, which the Makefile embeds for each sample's
** row.
*/
t_slice				sample_map(t_slice name);

#endif
