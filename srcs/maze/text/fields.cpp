/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   fields.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

/* `1.`, `1.0` and NumPy's `1.000000e+00` are all 1. Others stay as they are. */
static t_slice	as_whole_number(t_slice field, char *digits)
{
	const size_t	point = ft_find(field, '.');
	const t_slice	fraction = ft_drop(ft_take(field, ft_find(field, 'e')),
			point + 1);
	int64_t			exponent;

	exponent = 0;
	if (point == field.size || ft_count_digits(ft_drop(field, point - 1)) == 0
		|| point > LONGEST_SYMBOL / 2 || (ft_contains(field, "e")
			&& ft_parse_number(ft_drop(field, ft_find(field, 'e') + 1),
				&exponent) != FT_NUMBER_OK)
		|| exponent < 0 || exponent > ft_min(fraction.size, LONGEST_SYMBOL / 2)
		|| ft_span(ft_drop(fraction, exponent), "0") + exponent < fraction.size)
		return (field);
	ft_copy(digits, field.data, point);
	ft_copy(digits + point, fraction.data, exponent);
	return (ft_slice(digits, point + exponent));
}

/* Digits, the commonest, are told without a search. */
bool	is_list_delimiter(char byte)
{
	return (byte == ' ' || byte == ',' || ((byte < '0' || byte > '9')
			&& is_among(byte, "\t;" OPENERS CLOSERS)));
}

/* Takes a text in quotes, or else all up to a blank, a comma or a bracket. */
t_slice	list_item(t_slice *line)
{
	t_slice	item;
	size_t	size;

	size = 1;
	if (*line->data == '"' || *line->data == '\'')
		size = 2 + ft_find(ft_drop(*line, 1), *line->data);
	else
	{
		while (size < line->size && !is_list_delimiter(line->data[size]))
			size++;
	}
	item = ft_take(*line, size);
	*line = ft_drop(*line, size);
	return (item);
}

/* One cell, maybe in quotes. It is one symbol, or a number or a word. */
bool	add_field(t_char_grid *grid, t_slice field)
{
	char	digits[LONGEST_SYMBOL];
	char	symbol;

	if (field.size >= 2 && ft_span(field, "\"'") > 0
		&& field.data[field.size - 1] == *field.data)
		field = ft_slice(field.data + 1, field.size - 2);
	if (field.size > 1)
		field = as_whole_number(field, digits);
	symbol = ' ';
	if (field.size == 1)
		symbol = *field.data;
	else if (field.size > 1)
		symbol = (char)symbol_named(grid, ft_take(field, LONGEST_SYMBOL));
	*(char *)ft_bytes_extend(&grid->io->pool, &grid->row, 1) = symbol;
	return (maze_fits(grid->io, (int64_t)grid->row.size, grid->rows + 1));
}
