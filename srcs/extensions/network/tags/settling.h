/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   settling.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SETTLING_H
# define SETTLING_H

# include "extensions/network.h"

/* `ants` and `exits` count those of the rooms that are settled so far. */
typedef struct s_settling
{
	t_colony	*colony;
	t_draft		*draft;
	t_pool		*pool;
	t_error		*error;
	int64_t		ants;
	int32_t		exits;
}	t_settling;

bool	settle_room(t_settling *settling, int32_t room);

#endif
