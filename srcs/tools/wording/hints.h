/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   hints.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef HINTS_H
# define HINTS_H

# include "tools/wording.h"

/* What follows the words of an error of that kind. %s is its dialect. */
typedef struct s_hint
{
	t_error_kind	kind;
	const char		*format;
}	t_hint;

/* In place of a hint, a front end gets these words, and an option to offer. */
typedef struct s_offer
{
	t_error_kind	kind;
	const char		*format;
	const char		*option;
	const char		*value;
}	t_offer;

bool	has_front_end(void);
void	put_offers(t_writer *out, const t_error *error);

#endif
