/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   data.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:19:55 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:19:55 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "data.h"

t_plan_printer	data_printer(t_slice kind)
{
	if (ft_is(kind, "json"))
		return (print_json);
	if (ft_is(kind, "arrivals"))
		return (print_arrivals);
	if (ft_is(kind, "positions"))
		return (print_positions);
	return (NULL);
}
