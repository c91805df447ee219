/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   propose.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "ranking.h"

static const t_splitting	g_splittings[] = {
{FORMAT_DIGITS, SEPARATOR_LIST, TRAIT_LIST | TRAIT_NUMBERS, 0},
{FORMAT_BLOCKS, SEPARATOR_LIST, TRAIT_LIST, TRAIT_NUMBERS},
{FORMAT_DIGITS, SEPARATOR_COMMAS, TRAIT_COMMAS | TRAIT_NUMBERS, TRAIT_LIST},
{FORMAT_BLOCKS, SEPARATOR_COMMAS, TRAIT_COMMAS, TRAIT_LIST | TRAIT_NUMBERS},
{FORMAT_DIGITS, SEPARATOR_BLANKS, TRAIT_NUMBERS, TRAIT_LIST | TRAIT_COMMAS},
{FORMAT_DIGITS, SEPARATOR_WORDS, TRAIT_NUMBERS | TRAIT_FIELDS, TRAIT_LIST
	| TRAIT_COMMAS},
{FORMAT_BLOCKS, SEPARATOR_NONE, 0, TRAIT_LIST | TRAIT_COMMAS | TRAIT_BINARY},
{FORMAT_BLOCKS, SEPARATOR_PITCH, TRAIT_SPARSE, TRAIT_LIST | TRAIT_COMMAS
	| TRAIT_NUMBERS}
};

static bool	has_usual_wall(const t_ranking *ranking)
{
	int	at;

	at = 0;
	while (at < WALLS_TRIED && usual_wall_points(ranking->commonest + at) <= 0)
		at++;
	return (at < WALLS_TRIED);
}

/*
** A first trial has no wall, and finds the symbols that could be it. It stays a
** candidate only if none of them is a usual wall. Where a wall leaves other
** symbols unexplained, they are tried as floor and as wall.
*/
static void	propose_walls(t_ranking *ranking, t_choice *choice)
{
	int	at;

	choice->wall.size = 0;
	choice->walls_others = false;
	if (!try_choice(ranking, choice)->is_read
		|| ranking->reading->request->walls.size > 0)
		return ;
	if (has_usual_wall(ranking))
		ranking->count--;
	at = 0;
	while (at < WALLS_TRIED && ranking->commonest[at].count > 0)
	{
		ft_copy(&choice->wall, ranking->commonest + at++, sizeof(t_symbol));
		choice->walls_others = false;
		if (!try_choice(ranking, choice)->has_others)
			continue ;
		choice->walls_others = true;
		try_choice(ranking, choice);
	}
}

static bool	suits(const t_splitting *row, int traits,
	const t_maze_request *request)
{
	if (request->spacing == SPACING_SPACED && row->separator == SEPARATOR_NONE)
		return (false);
	return ((traits & row->needs) == row->needs && !(traits & row->vetoes));
}

/* Among digits, a line of numbers above the maze could be a row of it. */
void	propose_all(t_ranking *ranking)
{
	const t_splitting	*row;
	t_choice			choice;
	t_head				head;
	int					traits;

	traits = traits_of(ranking, &head);
	row = g_splittings;
	while (row < g_splittings + sizeof(g_splittings) / sizeof(*row))
	{
		choice.format = row->format;
		choice.separator = row->separator;
		choice.number_lines = head.number_lines;
		if (traits & TRAIT_NUMBERS)
			choice.number_lines = 0;
		while (suits(row, traits, ranking->reading->request)
			&& choice.number_lines <= head.number_lines)
		{
			propose_walls(ranking, &choice);
			choice.number_lines++;
		}
		row++;
	}
}
