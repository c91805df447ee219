/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   config_values.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "config.h"

static bool	parse_side(t_slice text, int64_t *side)
{
	return (ft_parse_number(text, side) == FT_NUMBER_OK && *side >= 1
		&& *side < MAZE_SIDE_LIMIT);
}

static bool	parse_place(t_slice text, t_place *place)
{
	const size_t	comma = ft_find(text, ',');

	return (ft_parse_number(ft_trim(ft_take(text, comma)), &place->x)
		== FT_NUMBER_OK
		&& ft_parse_number(ft_trim(ft_drop(text, comma + 1)), &place->y)
		== FT_NUMBER_OK);
}

/* The subject leaves a seed's form open, so any text will do. */
static int64_t	seed_of(t_slice text)
{
	int64_t	seed;

	if (text.size == 0)
		return (-1);
	if (ft_parse_number(text, &seed) == FT_NUMBER_OK && seed >= 0)
		return (seed);
	return (ft_hash(text, 0));
}

const char	*config_set(t_maze_config *config, t_key key, t_slice value)
{
	if (key == KEY_OUTPUT_FILE && value.size == 0)
		return ("a file's name");
	value = ft_trim(ft_take(value, ft_find(value, '#')));
	if ((key == KEY_WIDTH && !parse_side(value, &config->width))
		|| (key == KEY_HEIGHT && !parse_side(value, &config->height)))
		return ("a whole number from 1 to 1048575");
	if ((key == KEY_ENTRY || key == KEY_EXIT)
		&& !parse_place(value, config->ends + (key == KEY_EXIT)))
		return ("a column and a row, as in 0,0");
	if (key == KEY_PERFECT)
		config->is_perfect = ft_is_any_case(value, "true");
	if (key == KEY_PERFECT && !config->is_perfect
		&& !ft_is_any_case(value, "false"))
		return ("True or False");
	if (key == KEY_SEED)
		config->seed = seed_of(value);
	return (NULL);
}
