/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   page.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:09:07 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 07:09:07 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PAGE_H
# define PAGE_H

# include "tools/view.h"

/* Writes one room's value. */
typedef void	(*t_room_field)(t_writer *out, const t_judgement *run,
	int32_t room);

/* The page on either side of the run. embed.sh writes these two. */
t_slice	page_before_run(void);
t_slice	page_after_run(void);

void	json_ints(t_writer *out, const int32_t *ints, size_t count);

void	json_array(t_writer *out, const t_judgement *run, t_room_field put,
			int32_t count);
void	capacities_write(t_writer *out, const t_judgement *run);
void	zones_write(t_writer *out, const t_judgement *run);
void	network_write(t_writer *out, const t_judgement *run);
void	rooms_write(t_writer *out, const t_judgement *run);
void	tolls_write(t_writer *out, const t_judgement *run);

#endif
