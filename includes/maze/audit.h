/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   audit.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef AUDIT_H
# define AUDIT_H

# include "maze/hex.h"

/*
** Holds an A-Maze-ing file to the rules of its subject, by a search of its own.
*/

/* `fault` is empty where every rule holds. */
typedef struct s_audit
{
	t_writer	fault;
	int64_t		path;
	int64_t		loops;
	int64_t		dead_ends;
}	t_audit;

bool	audit_hex(t_audit *audit, t_pool *pool, const t_hex *hex);

#endif
