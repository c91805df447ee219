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

/*
** Takes one character, and the selector that may follow an emoji. A byte that
** is no UTF-8 is a character too, and a no-break space is a space.
*/
uint8_t	symbol_take(t_char_grid *grid, t_slice *text)
{
	t_slice	character;
	int		symbol;

	character = ft_take(*text, 1);
	symbol = (uint8_t)character.data[0];
	if (symbol >= FIRST_WIDE)
		character = ft_take(*text, ft_max(1, ft_utf8_size(*text)));
	*text = ft_drop(*text, character.size);
	if (symbol < FIRST_WIDE)
		return ((uint8_t)symbol);
	if (ft_starts(*text, "\xef\xb8\x8f") || ft_starts(*text, "\xef\xb8\x8e"))
		*text = ft_drop(*text, 3);
	if (ft_is(character, "\xc2\xa0") || ft_is(character, "\xe3\x80\x80"))
		return (' ');
	symbol = FIRST_WIDE;
	while (symbol < LAST_SYMBOL && grid->symbols[symbol].size > 0
		&& !ft_equal(symbol_text(grid->symbols + symbol), character))
		symbol++;
	ft_copy(grid->symbols[symbol].bytes, character.data, character.size);
	grid->symbols[symbol].size = character.size;
	return ((uint8_t)symbol);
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

/* How often each symbol occurs, in all and in the border. */
void	symbols_count(t_char_grid *grid)
{
	t_slice	text;
	t_slice	row;
	size_t	at;
	bool	is_edge;

	text = ft_slice(grid->text.data, grid->text.size);
	while (text.size > 0)
	{
		is_edge = text.size == grid->text.size;
		row = ft_drop(ft_next_line(&text), grid->indent);
		is_edge |= text.size == 0;
		at = 0;
		while (at < row.size)
		{
			grid->symbols[symbol_at(row, at)].count++;
			if (is_edge || at == 0 || at == row.size - 1)
				grid->symbols[symbol_at(row, at)].in_border++;
			at++;
		}
	}
}
