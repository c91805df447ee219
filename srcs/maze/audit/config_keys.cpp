/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   config_keys.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "config.h"

const char	*key_name(t_key key)
{
	static const char *const	names[] = {"WIDTH", "HEIGHT", "ENTRY", "EXIT",
		"OUTPUT_FILE", "PERFECT", "SEED"};

	return (names[key]);
}

t_key	key_named(t_slice name)
{
	int	key;

	key = 0;
	while (key < KEY_COUNT && !ft_is_any_case(name, key_name((t_key)key)))
		key++;
	return ((t_key)key);
}

t_slice	config_key(t_slice line)
{
	line = ft_trim(line);
	if (ft_starts(line, "#") || ft_find(line, '=') == line.size)
		return (ft_take(line, 0));
	return (ft_trim(ft_take(line, ft_find(line, '='))));
}

static bool	has_only_settings(t_slice text)
{
	t_slice	line;

	while (text.size > 0)
	{
		line = ft_trim(ft_next_line(&text));
		if (line.size > 0 && !ft_starts(line, "#") && !config_key(line).size)
			return (false);
	}
	return (true);
}

/*
** Whether a mandatory key comes before a map's count of ants or drones. One
** line cannot tell the key `42_PATTERN=True` from the count `42 # ants=42`, so
** a count is looked for only where some line is no setting.
*/
bool	config_is_next(t_reader *reader)
{
	t_slice	text;
	t_slice	line;
	bool	may_be_map;

	text = ft_take(ft_peek(reader, MAZE_SAMPLE_SIZE), MAZE_SAMPLE_SIZE);
	may_be_map = !has_only_settings(text);
	while (text.size > 0)
	{
		line = ft_trim(ft_next_line(&text));
		if (may_be_map
			&& (ft_count_digits(line) > 0 || ft_starts(line, "nb_drones")))
			return (false);
		if (key_named(config_key(line)) < KEY_SEED)
			return (true);
	}
	return (false);
}
