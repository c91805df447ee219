/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   wording.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef WORDING_H
# define WORDING_H

# include "verify/judge.h"

/* Errors and verdicts as the commands say them: with the option that helps. */

t_slice	error_text(const t_error *error);

/* Tells any front end these members of an object; tools/cli.h lists them. */
void	finding(const char *format, ...);

/* Makes it the command's own refusal, and returns false. */
bool	refuse_for(t_io *io, const t_error *error);

/* `OK ...` or `KO ...`, with no line end. Not for VERDICT_NONE. */
void	verdict_print(const t_verdict *verdict, t_writer *out);

/* A line of figures and then the words, where there is an explanation. */
void	explanation_print(const t_explanation *explanation, t_writer *out);

/* The verdict and any explanation, as one line. */
void	judgement_print_json(const t_judgement *judgement, t_writer *out);

/* In place of a bottleneck's turns: it is a room that closes too soon. */
# define ON_CLOSING -2

/*
** A room, tunnel or exit that has a toll in so many `turns`, from the `first`
** to the `last`. Those are 0 in a proof by amounts, and ALL_TURNS for an exit.
*/
typedef struct s_bottleneck
{
	int32_t	resource;
	int64_t	turns;
	int64_t	first;
	int64_t	last;
}	t_bottleneck;

/* Those of a plan that has its tolls, heaviest first. Returns how many. */
size_t	bottlenecks_find(t_bottleneck **list, const t_plan *plan);
void	bottleneck_print(t_writer *out, const t_colony *colony,
			const t_bottleneck *bottleneck, const t_nouns *nouns);
void	bottlenecks_print(t_writer *out, const t_plan *plan,
			const t_nouns *nouns);

#endif
