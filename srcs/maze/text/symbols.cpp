/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   symbols.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "text.h"

#define FIRST_WIDE 128

/* What the last number stands for, once all the others are taken. */
#define LAST_SYMBOL 255

t_slice	symbol_text(const t_symbol *symbol)
{
	return (ft_slice(symbol->bytes, symbol->size));
}

/* Past its end, a row is blank. */
uint8_t	symbol_at(t_slice row, int64_t column)
{
	if (column >= (int64_t)row.size)
		return (' ');
	return ((uint8_t)row.data[column]);
}

/* A no-break space is a space. */
uint8_t	symbol_named(t_char_grid *grid, t_slice name)
{
	int	symbol;

	if (name.size == 1 && (uint8_t)(*name.data) < FIRST_WIDE)
		return ((uint8_t)(*name.data));
	if (ft_is(name, "\xc2\xa0") || ft_is(name, "\xe3\x80\x80"))
		return (' ');
	symbol = FIRST_WIDE;
	while (symbol < LAST_SYMBOL && grid->symbols[symbol].size > 0
		&& !ft_equal(symbol_text(grid->symbols + symbol), name))
		symbol++;
	ft_copy(grid->symbols[symbol].bytes, name.data, name.size);
	grid->symbols[symbol].size = name.size;
	return ((uint8_t)symbol);
}

/* Takes one character, and the selector that may follow an emoji. */
uint8_t	symbol_take(t_char_grid *grid, t_slice *text)
{
	const t_slice	character = take_characters(text, 1);

	if (character.size > 1 && ft_starts(*text, VARIATION_SELECTOR))
		take_characters(text, 1);
	return (symbol_named(grid, character));
}

/* They last until the next line. */
t_slice	symbols_of_line(t_char_grid *grid, t_slice line)
{
	t_symbol	*symbol;
	uint8_t		*into;
	size_t		size;

	grid->line.size = 0;
	into = (uint8_t *)ft_bytes_extend(&grid->io->pool, &grid->line, line.size);
	size = 0;
	while (line.size > 0)
	{
		into[size] = symbol_take(grid, &line);
		symbol = grid->symbols + into[size++];
		if (symbol->line == 0)
		{
			symbol->line = grid->io->in.line;
			symbol->column = (int64_t)size;
		}
	}
	return (ft_slice(grid->line.data, size));
}
