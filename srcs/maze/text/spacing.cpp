/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   spacing.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* The greatest common divisor of the columns that are not blank. */
static int64_t	pitch_of(const t_char_grid *grid)
{
	t_slice	text;
	t_slice	row;
	int64_t	pitch;

	pitch = 0;
	text = char_grid_text(grid);
	while (text.size > 0 && pitch != 1)
	{
		row = ft_drop(ft_next_line(&text), grid->indent);
		while (row.size-- > 0)
		{
			if (row.data[row.size] != ' ' && (pitch == 0 || row.size % pitch))
				pitch = ft_gcd(pitch, (int64_t)row.size);
		}
	}
	return (pitch);
}

/* Keeps every few columns; or if they are out of line, all but the blanks. */
void	close_up(t_char_grid *grid)
{
	const int64_t	pitch = pitch_of(grid);
	t_slice			text;
	t_slice			row;
	size_t			began;

	text = char_grid_text(grid);
	grid->text.size = 0;
	grid->width = 0;
	while (text.size > 0)
	{
		row = ft_drop(ft_next_line(&text), grid->indent);
		began = grid->text.size;
		while (row.size > 0)
		{
			if (pitch > 1 || *row.data != ' ')
				grid->text.data[grid->text.size++] = *row.data;
			row = ft_drop(row, ft_max(pitch, 1));
		}
		grid->width = ft_max(grid->width, grid->text.size - began);
		if (text.size > 0)
			grid->text.data[grid->text.size++] = '\n';
	}
	grid->indent = 0;
	grid->tabs = 0;
}
