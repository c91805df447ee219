/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   escape.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include <setjmp.h>
#include "handle.h"

/*
** In place of libft's, which exits. All that the work has allocated is in the
** pool, so jumping out of it loses nothing.
*/
void	ft_abort(t_pool *pool, const char *reason)
{
	t_lemin	*solver;

	solver = (t_lemin *)pool;
	solver->phase = PHASE_EXHAUSTED;
	ft_print(&solver->error, "%s", reason);
	longjmp(*(jmp_buf *)solver->escape, 1);
}

/* Does the call's work, and comes back from wherever memory runs out. */
int	guard_memory(t_lemin *solver, const t_call *call, const void *arguments)
{
	jmp_buf	escape;
	int		status;

	solver->escape = &escape;
	if (setjmp(escape) == 0)
		status = call->work(solver, arguments);
	else
		status = LEMIN_OUT_OF_MEMORY;
	solver->escape = NULL;
	return (status);
}
