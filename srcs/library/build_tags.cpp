/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   build_tags.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:22:37 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:22:37 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "handle.h"

static t_tag_values	*tags_to_change(t_lemin *solver, const t_tagging *tagging)
{
	if (tagging->on_tunnel)
		return (draft_tunnel(&solver->draft, &solver->pool,
				(int32_t)(solver->map.colony.tunnels.count / 2 - 1)));
	return (draft_room(&solver->draft, &solver->pool, (int32_t)tagging->room));
}

/* The tags take the place of any that were given before. */
static int	set_tags(t_lemin *solver, const void *arguments)
{
	const t_tagging	*tagging = (const t_tagging *)arguments;
	t_tag_values	values;
	t_error			error;

	if (tagging->on_tunnel && !solver->has_tunnel)
		return (fail_call(solver, LEMIN_OUT_OF_ORDER, "lemin_tag_tunnel is out "
				"of order: it follows a tunnel between two rooms"));
	if (!tagging->on_tunnel && tagging->room >= lemin_rooms(solver))
		return (fail_call(solver, LEMIN_INVALID, "no room %l: the colony has "
				"%n, numbered from 0", (int64_t)tagging->room,
				(int64_t)lemin_rooms(solver), "room"));
	if (!tagging->tags)
		return (fail_call(solver, LEMIN_INVALID, "the tags are NULL"));
	ft_zero(&values, sizeof(values));
	error_open(&error, &solver->pool);
	if (tags_parse(&values, ft_string(tagging->tags), tagging->on_tunnel,
			&error))
		*tags_to_change(solver, tagging) = values;
	error_put(&solver->error, &error, NULL);
	ft_free(&solver->pool, error.words.data);
	return (LEMIN_INVALID * (error.kind != ERROR_NONE));
}

int	lemin_tag_room(t_lemin *solver, size_t room, const char *tags)
{
	static const t_call	call = {"lemin_tag_room", PHASE_BUILDING, set_tags};
	const t_tagging		tagging = {room, false, tags};

	return (make_call(solver, &call, &tagging));
}

int	lemin_tag_tunnel(t_lemin *solver, const char *tags)
{
	static const t_call	call = {"lemin_tag_tunnel", PHASE_BUILDING, set_tags};
	const t_tagging		tagging = {LEMIN_NO_ROOM, true, tags};

	return (make_call(solver, &call, &tagging));
}
