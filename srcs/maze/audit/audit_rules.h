/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   audit_rules.h                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef AUDIT_RULES_H
# define AUDIT_RULES_H

# include "maze/audit.h"

/*
** Each rule is false at its first fault. `steps` lead from the entry to each
** cell.
*/

# define NOT_REACHED -1

/* Writes `cell X,Y` and then the rest of the fault. Returns false. */
bool	audit_fail(t_audit *audit, int32_t cell, const char *format, ...);

bool	audit_walls(t_audit *audit);
bool	audit_ends(t_audit *audit, int32_t *ends);
int32_t	*audit_distances(const t_walls *walls, t_pool *pool, int32_t cell);
bool	audit_connected(t_audit *audit, const int32_t *steps);
bool	audit_path(t_audit *audit, const int32_t *ends, const int32_t *steps);
bool	audit_request(t_audit *audit, const t_maze_config *config);
bool	audit_mode(t_audit *audit, const t_maze_config *config,
			const int32_t *steps);

#endif
