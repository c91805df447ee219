/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   audit.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "audit_rules.h"

static void	audit_open(t_audit *audit, t_pool *pool)
{
	ft_zero(audit, sizeof(*audit));
	ft_writer_open(&audit->fault, pool, FT_KEEP);
	audit->cell = NO_ROOM;
}

static bool	audit_hex(t_audit *audit, t_pool *pool, const t_maze_config *config)
{
	int32_t	*steps;
	int32_t	ends[2];
	bool	holds;

	ft_zero(ends, sizeof(ends));
	if ((config && !audit_request(audit, config)) || !audit_walls(audit)
		|| !audit_ends(audit, ends))
		return (false);
	steps = audit_distances(&audit->hex.walls, pool, ends[0]);
	holds = audit_connected(audit, steps) && audit_path(audit, ends, steps)
		&& (!config || audit_mode(audit, config, steps));
	ft_free(pool, steps);
	return (holds);
}

/* Whether the file would pass with the two numbers of each end swapped. */
static bool	has_swapped_ends(const t_audit *audit, t_pool *pool,
	const t_maze_config *config)
{
	const t_place	*ends = audit->hex.ends;
	t_audit			swapped;

	audit_open(&swapped, pool);
	ft_copy(&swapped.hex, &audit->hex, sizeof(t_hex));
	swapped.hex.ends[0] = place_at(ends[0].y, ends[0].x);
	swapped.hex.ends[1] = place_at(ends[1].y, ends[1].x);
	return (audit_hex(&swapped, pool, config));
}

bool	audit_input(t_audit *audit, t_io *io, const t_maze_config *config)
{
	audit_open(audit, &io->pool);
	if (ft_peek_past_blanks(&io->in).size == 0)
		return (ft_fail(&audit->fault, "the input is empty"));
	if (!hex_read(&audit->hex, io))
	{
		ft_put(&audit->fault, ft_refusal(io));
		io->error.size = 0;
		return (false);
	}
	if (audit_hex(audit, &io->pool, config))
		return (true);
	if (has_swapped_ends(audit, &io->pool, config))
		ft_print(&audit->fault, "; the ends are written as row,column, and x,y "
			"is the column first");
	return (false);
}
