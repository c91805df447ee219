/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   print.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PRINT_H
# define PRINT_H

# include "core/plan.h"

/* From a plan to text: `L1-hall L2-cellar`, a line a turn. */

typedef struct s_printer
{
	t_writer		*out;
	const t_colony	*colony;
	char			ant_letter;
}	t_printer;

t_printer	printer_to(t_writer *out, const t_colony *colony, char ant_letter);
void		print_turn(const t_printer *printer, t_turn turn);
void		print_plan(const t_printer *printer, const t_plan *plan);
void		print_proof(const t_printer *printer, const t_tolls *tolls);
void		print_route_list(const t_printer *printer, const t_routes *routes);

#endif
