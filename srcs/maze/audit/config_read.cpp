/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   config_read.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "config.h"

/* `lines` has the line on which each key was given, or 0. */
static bool	read_setting(t_maze_config *config, t_slice line, int64_t number,
	int64_t *lines)
{
	const t_key		key = key_named(config_key(line));
	const t_slice	value = ft_trim(ft_drop(line, ft_find(line, '=') + 1));
	const char		*wanted;

	if (config_key(line).size == 0)
		return (error_set(error_at(&config->error, number), ERROR_INVALID,
				"%q is neither KEY=VALUE nor a comment", line));
	if (key == KEY_COUNT)
		return (true);
	if (lines[key] > 0)
		return (error_set(error_at(&config->error, number), ERROR_INVALID,
				"%s is given on line %l already", key_name(key), lines[key]));
	lines[key] = number;
	wanted = config_set(config, key, value);
	return (!wanted || error_set(error_at(&config->error, number),
			ERROR_INVALID, "%s takes %s, not %q", key_name(key), wanted,
			value));
}

static bool	ends_are_possible(t_maze_config *config, const int64_t *lines)
{
	const t_box		maze = box_at(0, 0, config->width, config->height);
	const t_place	*ends = config->ends;
	int				end;

	end = 0;
	while (end < 2 && box_holds(maze, ends[end].x, ends[end].y))
		end++;
	if (end < 2)
		return (error_set(error_at(&config->error, lines[KEY_ENTRY + end]),
				ERROR_INVALID,
				"%s %l,%l lies outside the maze, which goes from "
				"0,0 to %l,%l", key_name((t_key)(KEY_ENTRY + end)), ends[end].x,
			ends[end].y, maze.right - 1, maze.bottom - 1));
	return (ends[0].x != ends[1].x || ends[0].y != ends[1].y
		|| error_set(error_at(&config->error, lines[KEY_EXIT]), ERROR_INVALID,
			"ENTRY and EXIT are one cell"));
}

static bool	is_possible(t_maze_config *config, const int64_t *lines)
{
	int	key;

	key = 0;
	while (key < KEY_SEED && lines[key] > 0)
		key++;
	if (key < KEY_SEED)
		return (error_set(&config->error, ERROR_INVALID,
				"the configuration has no line %s=", key_name((t_key)key)));
	if (config->width * config->height > MAZE_CELL_LIMIT)
		return (error_set(&config->error, ERROR_PAST_LIMIT, "a maze of %l x %l "
				"passes the limit of %d cells", config->width, config->height,
				MAZE_CELL_LIMIT));
	if (!ends_are_possible(config, lines))
		return (false);
	return (config->is_perfect || (config->width - 1) * (config->height - 1)
		>= FEWEST_LOOPS
		|| error_set(error_at(&config->error, lines[KEY_PERFECT]),
			ERROR_INVALID, "PERFECT=False needs two loops, and a maze of %l x "
			"%l is too small for them", config->width, config->height));
}

bool	config_read(t_maze_config *config, t_pool *pool, t_reader *reader)
{
	int64_t	lines[KEY_COUNT];
	t_slice	line;
	t_line	result;

	ft_zero(config, sizeof(*config));
	ft_zero(lines, sizeof(lines));
	error_open(&config->error, pool);
	config->seed = -1;
	result = ft_read_line(reader, &line);
	while (result == FT_LINE_OK && reader->taken < CONFIG_SIZE_LIMIT)
	{
		line = ft_trim(line);
		if (line.size > 0 && !ft_starts(line, "#")
			&& !read_setting(config, line, reader->line, lines))
			return (false);
		result = ft_read_line(reader, &line);
	}
	if (result != FT_LINE_END)
		return (error_set(&config->error, ERROR_PAST_LIMIT,
				"the configuration reaches the limit of 1 MiB"));
	return (is_possible(config, lines));
}
