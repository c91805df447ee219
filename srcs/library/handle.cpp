/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   handle.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "handle.h"

t_lemin	*lemin_new(void)
{
	t_lemin	*solver;

	solver = (t_lemin *)ft_system_malloc(sizeof(t_lemin));
	if (!solver)
		return (NULL);
	ft_zero(solver, sizeof(*solver));
	solver->phase = PHASE_EMPTY;
	ft_message_open(&solver->error, solver->error_text, FT_MESSAGE_SIZE);
	return (solver);
}

void	lemin_free(t_lemin *solver)
{
	if (!solver)
		return ;
	ft_pool_free(&solver->pool);
	ft_system_free(solver);
}

/* The next room's. It counts last, in case memory runs out on the way. */
void	keep_name(t_lemin *solver, t_slice name)
{
	const size_t	start = solver->names.size;

	ft_bytes_add(&solver->pool, &solver->names, name);
	ft_bytes_add(&solver->pool, &solver->names, ft_slice("", 1));
	ft_ints_push(&solver->pool, &solver->name_starts, (int32_t)start);
}

size_t	lemin_rooms(const t_lemin *solver)
{
	if (!solver)
		return (0);
	return (solver->name_starts.count);
}

const char	*lemin_room_name(const t_lemin *solver, size_t room)
{
	if (room >= lemin_rooms(solver))
		return (NULL);
	return (solver->names.data + solver->name_starts.at[room]);
}
