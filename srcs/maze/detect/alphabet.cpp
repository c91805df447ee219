/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   alphabet.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* A character of the alphabet has at least this share of the repeats. */
#define LEAST_SHARE 16

/* Counts the row's characters that stand under themselves. */
static void	count_repeats(t_alphabet *alphabet, int64_t *repeats, t_slice above,
	t_slice row)
{
	t_slice	character;
	size_t	column;

	column = 0;
	while (above.size > 0 && row.size > 0)
	{
		character = take_characters(&row, 1);
		column++;
		if (!ft_equal(character, take_characters(&above, 1))
			|| ft_is_blank(*character.data))
			continue ;
		repeats[(uint8_t)character.data[character.size - 1]]++;
		repeats[0]++;
		alphabet->left = ft_min(alphabet->left, column - 1);
		alphabet->right = ft_max(alphabet->right, column);
	}
}

/* Every other row of a drawing in lines is alike, so two above counts too. */
void	alphabet_find(t_alphabet *alphabet, t_slice text)
{
	int64_t	repeats[256];
	t_slice	rows[3];
	int		byte;

	ft_zero(alphabet, sizeof(*alphabet));
	ft_zero(repeats, sizeof(repeats));
	ft_zero(rows, sizeof(rows));
	alphabet->left = MAZE_SIDE_LIMIT;
	text = ft_take(text, ft_max(MAZE_SAMPLE_SIZE / 8, 8 * ft_find(text, '\n')));
	while (text.size > 0)
	{
		rows[2] = rows[1];
		rows[1] = rows[0];
		text = after_banner(text);
		rows[0] = ft_next_line(&text);
		count_repeats(alphabet, repeats, rows[1], rows[0]);
		count_repeats(alphabet, repeats, rows[2], rows[0]);
	}
	byte = 0;
	while (++byte < 256)
	{
		alphabet->has[byte] = repeats[byte] * LEAST_SHARE > repeats[0]
			&& byte != ',' && byte != ';';
		alphabet->size += alphabet->has[byte];
	}
}

t_place	alphabet_count(const t_alphabet *alphabet, t_slice text)
{
	t_place	counts;
	t_slice	character;

	counts = place_at(0, 0);
	while (text.size > 0)
	{
		character = take_characters(&text, 1);
		if (alphabet->has[(uint8_t)character.data[character.size - 1]])
			counts.x++;
		else
			counts.y += !is_among(*character.data, " \t\n,;");
	}
	return (counts);
}
