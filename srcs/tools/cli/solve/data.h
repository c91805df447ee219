/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   data.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef DATA_H
# define DATA_H

# include "../commands.h"
# include "core/playback.h"

/* A plan as data, a line a turn. docs/data.md has the formats. */

void	print_json(t_writer *out, const t_plan *plan);
void	print_arrivals(t_writer *out, const t_plan *plan);
void	print_positions(t_writer *out, const t_plan *plan);

#endif
