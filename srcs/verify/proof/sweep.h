/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sweep.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef SWEEP_H
# define SWEEP_H

# include "verify/check.h"

/*
** The proof over time: each tolled cell holds one ant, and they are fewer than
** the ants. So if no ant can finish a turn sooner without one, not all can.
**
** `here` marks the rooms that a lone ant can be in. The tolled cells that are
** still to come are in order, from `toll` on.
*/
typedef struct s_proof_sweep
{
	char	*here;
	char	*spare;
	int64_t	*toll;
	int64_t	*tolls_end;
}	t_proof_sweep;

bool	check_timed_proof(const t_checker *checker, const t_bytes *cells,
			int64_t turns);

#endif
