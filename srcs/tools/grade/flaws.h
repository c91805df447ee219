/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flaws.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FLAWS_H
# define FLAWS_H

/*
** The kinds of failure. From FLAW_FOUL to FLAW_STATUS the result is `wrong`.
** UNEARNED is the refusal of a solver that solves nothing.
*/
typedef enum e_flaw
{
	FLAW_NONE,
	FLAW_LONGER,
	FLAW_FOUL,
	FLAW_ECHO,
	FLAW_REFUSES_VALID,
	FLAW_ACCEPTS_INVALID,
	FLAW_MESSAGE,
	FLAW_WORDING,
	FLAW_UNEARNED,
	FLAW_STATUS,
	FLAW_CRASH,
	FLAW_TIMEOUT,
	FLAW_FLOOD,
	FLAW_LEAK,
	FLAW_COUNT
}	t_flaw;

#endif
