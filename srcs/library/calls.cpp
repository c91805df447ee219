/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   calls.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "handle.h"

int	fail_call(t_lemin *solver, int status, const char *format, ...)
{
	va_list	arguments;

	va_start(arguments, format);
	ft_vprint(&solver->error, format, &arguments);
	va_end(arguments);
	return (status);
}

/* The command's hints name its options, so the library gives none. */
int	refuse_colony(t_lemin *solver, const t_error *error)
{
	solver->phase = PHASE_REFUSED;
	error_put(&solver->error, error, NULL);
	return (LEMIN_INVALID);
}

static const char	*describe(t_phase phase)
{
	if (phase == PHASE_EMPTY)
		return ("there is no colony yet");
	if (phase == PHASE_BUILDING)
		return ("a colony is being built, and is not solved yet");
	if (phase == PHASE_READ)
		return ("a map has been read, and is not solved yet");
	return ("the colony is solved already");
}

/* A handle that has failed for good keeps the reason, whatever is called. */
int	make_call(t_lemin *solver, const t_call *call, const void *arguments)
{
	int	status;

	if (!solver || solver->phase == PHASE_EXHAUSTED)
		return (LEMIN_OUT_OF_MEMORY);
	if (solver->phase == PHASE_REFUSED)
		return (LEMIN_OUT_OF_ORDER);
	solver->error.size = 0;
	if (solver->phase & call->phases)
		status = guard_memory(solver, call, arguments);
	else
		status = fail_call(solver, LEMIN_OUT_OF_ORDER, "%s is out of order: %s",
				call->name, describe(solver->phase));
	solver->error_text[solver->error.size] = '\0';
	return (status);
}

/* A handle is NULL only where lemin_new ran out of memory. */
const char	*lemin_error(const t_lemin *solver)
{
	if (!solver)
		return ("out of memory");
	return (solver->error_text);
}
