/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   explain.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef EXPLAIN_H
# define EXPLAIN_H

# include "core/plan.h"
# include "verify/judge.h"

/*
** Gives the judgement its explanation. The run is legal, its log is whole, and
** the optimal plan is one of routes.
*/
void	explain_run(t_judgement *judgement, t_pool *pool,
			const t_plan *optimal);

#endif
