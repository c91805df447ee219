/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   checker.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "check.h"

void	checker_open(t_checker *checker, t_pool *pool, t_run *run)
{
	ft_zero(checker, sizeof(*checker));
	ft_zero(run, sizeof(*run));
	checker->pool = pool;
	checker->run = run;
	run->foul_room = NO_ROOM;
	ft_writer_open(&checker->verdict, pool, FT_KEEP);
}

void	checker_use(t_checker *checker, const t_colony *colony)
{
	checker->colony = colony;
	graph_of_colony(&checker->graph, checker->pool, colony);
}

bool	check_fail(t_checker *checker, const char *format, ...)
{
	va_list	arguments;

	ft_print(&checker->verdict, "KO ");
	va_start(arguments, format);
	ft_vprint(&checker->verdict, format, &arguments);
	va_end(arguments);
	return (false);
}

/* A run that nothing was said against is legal. */
void	checker_close(t_checker *checker)
{
	t_run	*run;

	run = checker->run;
	if (checker->verdict.size == 0)
	{
		ft_print(&checker->verdict, "OK turns=%l moves=%l optimum=%l",
			run->turns, run->moves, run->optimum);
		if (run->proved)
			ft_print(&checker->verdict, " proved");
	}
	run->verdict = ft_slice(checker->verdict.data, checker->verdict.size);
	run->legal = ft_starts(run->verdict, "OK");
}
