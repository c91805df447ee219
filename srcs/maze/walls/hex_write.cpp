/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   hex_write.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "walls.h"

void	hex_write(const t_hex *hex, t_writer *out)
{
	int64_t	cell;

	cell = 0;
	while (cell < hex->walls.width * hex->walls.height)
	{
		ft_put_char(out, "0123456789ABCDEF"[hex->walls.sides[cell++]]);
		if (cell % hex->walls.width == 0)
			ft_put_char(out, '\n');
	}
	ft_print(out, "\n%l,%l\n%l,%l\n", hex->ends[0].x, hex->ends[0].y,
		hex->ends[1].x, hex->ends[1].y);
}
