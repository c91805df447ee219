/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   audit_rules.h                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef AUDIT_RULES_H
# define AUDIT_RULES_H

# include "maze/hex.h"

# define NOT_REACHED -1

/* Writes `cell X,Y` and then the rest of the fault. Returns false. */
bool	audit_fail(t_audit *audit, const t_walls *walls, int32_t cell,
			const char *what);
bool	audit_walls(t_audit *audit, const t_walls *walls);
bool	audit_ends(t_audit *audit, const t_hex *hex, int32_t *ends);

#endif
