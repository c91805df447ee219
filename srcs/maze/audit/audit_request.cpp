/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   audit_request.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "audit_rules.h"

/* Whether this is the maze that was asked for. */
bool	audit_request(t_audit *audit, const t_maze_config *config)
{
	static const char	*names[] = {"entry", "exit"};
	const t_hex			*hex = &audit->hex;
	int					end;

	if (hex->walls.width != config->width
		|| hex->walls.height != config->height)
		return (ft_fail(&audit->fault, "the maze is %l wide and %l high, not "
				"%l and %l as configured", hex->walls.width, hex->walls.height,
				config->width, config->height));
	end = 0;
	while (hex->has_ends && end < 2)
	{
		if (hex->ends[end].x != config->ends[end].x
			|| hex->ends[end].y != config->ends[end].y)
			return (ft_fail(&audit->fault, "the %s is %l,%l, not %l,%l as "
					"configured", names[end], hex->ends[end].x,
					hex->ends[end].y,
					config->ends[end].x, config->ends[end].y));
		end++;
	}
	return (hex->path.size == 0 || hex->is_ended
		|| ft_fail(&audit->fault, "the path's line has no line end"));
}
