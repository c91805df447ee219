/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect_micromouse.cpp                              :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* Its size, and bytes that are mostly under 16 and not all white space. */
bool	looks_like_maz(const t_sample *sample)
{
	size_t	small;
	size_t	at;

	if (sample->raw.size != 256 && sample->raw.size != 1024)
		return (false);
	small = 0;
	at = sample->raw.size;
	while (at-- > 0)
		small += (uint8_t)sample->raw.data[at] < 16 && sample->raw.data[at]
			!= '\0' && !ft_is_white(sample->raw.data[at]);
	return (small >= 16);
}

/* `x y N E S W`, as a place and its sides; -1 for any other line. */
int	parse_num_line(t_slice line, t_place *place)
{
	int64_t	numbers[6];

	if (line_numbers(line, " \t", numbers, 6) != 6
		|| (numbers[2] | numbers[3] | numbers[4] | numbers[5]) > 1
		|| (numbers[0] | numbers[1]) > INT32_MAX)
		return (-1);
	*place = place_at(numbers[0], numbers[1]);
	return ((int)(numbers[2] << NORTH | numbers[3] << EAST | numbers[4] << SOUTH
		| numbers[5] << WEST));
}

/* Six lines with six places. A matrix of 0 and 1 has at most four. */
bool	looks_like_num(const t_sample *sample)
{
	t_slice	text;
	t_place	places[6];
	int		count;
	int		other;

	text = sample->text;
	count = 0;
	while (count < 6)
	{
		if (parse_num_line(next_full_line(&text), places + count) < 0)
			return (false);
		other = count++;
		while (other-- > 0)
		{
			if (places[other].x == places[count - 1].x
				&& places[other].y == places[count - 1].y)
				return (false);
		}
	}
	return (true);
}
