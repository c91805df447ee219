/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   lines_pitch.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 14:46:48 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 14:46:48 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../text.h"

/* The widest usual cell is 3 characters, which puts posts 4 apart. */
#define WIDEST_USUAL_PITCH 4

/* The greatest common divisor of the columns of posts and upright walls. */
static int64_t	upright_pitch(const t_char_grid *grid, t_slice row,
	int64_t pitch)
{
	const t_symbol	*symbol;

	while (row.size-- > 0)
	{
		symbol = grid->symbols + (uint8_t)row.data[row.size];
		if (symbol->plain == '|' || is_among(row.data[row.size], ":#")
			|| (symbol->arms && symbol->arms != ACROSS))
			pitch = ft_gcd(pitch, (int64_t)row.size);
	}
	return (pitch);
}

/* A stretch of underscores has a post before it and one after it. */
static int64_t	underscore_pitch(t_slice row, int64_t pitch)
{
	int64_t	at;

	at = 0;
	while (++at < (int64_t)row.size)
	{
		if (row.data[at] == '_' && row.data[at - 1] != '_')
			pitch = ft_gcd(pitch, at - 1);
		if (row.data[at] == '_' && symbol_at(row, at + 1) != '_')
			pitch = ft_gcd(pitch, at + 1);
	}
	return (pitch);
}

/*
** The distance between posts. Where the upright walls stand very far apart,
** there are more likely several usual cells between them than one wide one.
*/
int64_t	lines_pitch(const t_char_grid *grid)
{
	t_slice	text;
	t_slice	row;
	int64_t	upright;
	int64_t	across;
	int64_t	usual;

	upright = 0;
	across = 0;
	text = char_grid_text(grid);
	while (text.size > 0)
	{
		row = ft_drop(ft_next_line(&text), grid->indent);
		upright = upright_pitch(grid, row, upright);
		across = underscore_pitch(row, across);
	}
	if (across > 0 && ft_gcd(upright, across) > 1)
		upright = ft_gcd(upright, across);
	usual = WIDEST_USUAL_PITCH;
	while (upright % usual != 0)
		usual--;
	if (upright > WIDEST_USUAL_PITCH + 2 && usual > 1)
		return (usual);
	return (upright);
}
