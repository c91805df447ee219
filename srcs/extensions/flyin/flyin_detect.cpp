/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_detect.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "flyin_parser.h"

bool	flyin_is_first_line(t_slice line)
{
	return (ft_starts(line, COUNT_WORD));
}

bool	flyin_is_next(t_reader *reader)
{
	return (flyin_is_first_line(colony_peek_line(reader)));
}
