/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   trial.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef TRIAL_H
# define TRIAL_H

# include "check.h"
# include "commands.h"

/* How a solver's output begins. */
typedef enum e_opening
{
	OPENS_EMPTY,
	OPENS_WITH_ERROR,
	OPENS_WITH_MOVES,
	OPENS_WITH_MAP
}	t_opening;

/* One judgement under way. `shows` is for view, which wants more kept. */
typedef struct s_trial
{
	t_io			*io;
	const t_options	*options;
	t_judgement		*judgement;
	t_checker		checker;
	t_plan			plan;
	bool			shows;
}	t_trial;

t_opening	output_opening(t_trial *trial);
bool		output_refuses(t_trial *trial);

bool		trial_read_map(t_trial *trial, t_reader *reader, int wishes);
bool		trial_read_true_map(t_trial *trial);
bool		trial_read_echo(t_trial *trial);
bool		trial_is_bare(t_trial *trial);

void		trial_adopt_map(t_trial *trial);
bool		trial_refuse_length(t_trial *trial, int64_t moves, int64_t turns);
bool		trial_fail_with_refusal(t_trial *trial, const char *format);

#endif
