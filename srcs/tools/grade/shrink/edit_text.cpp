/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   edit_text.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "shrink.h"

t_slice	text_without_lines(t_pool *pool, t_slice text, t_items dropped)
{
	t_writer	out;
	t_slice		line;
	int64_t		number;

	ft_writer_open(&out, pool, FT_KEEP);
	number = 0;
	while (text.size > 0)
	{
		line = ft_take(text, ft_find(text, '\n') + 1);
		text = ft_drop(text, line.size);
		if (number < dropped.first || number >= dropped.end)
			ft_put(&out, line);
		number++;
	}
	return (ft_written(&out));
}

static bool	is_dropped(const t_edit *edit, t_slice name)
{
	const int32_t	room = names_find(edit->colony->names, name);

	return (room != NO_ROOM && edit->becomes[room] == NO_ROOM);
}

/* Whether the line is a dropped room's, or a link to one, in either syntax. */
static bool	names_dropped_room(const t_edit *edit, t_slice line)
{
	t_slice	word;
	size_t	dash;

	word = ft_first_field(&line);
	if (colony_has_tags(edit->colony) && !edit->colony->is_directed)
		word = ft_first_field(&line);
	dash = ft_find(word, '-');
	while (dash < word.size)
	{
		if (is_dropped(edit, ft_take(word, dash))
			|| is_dropped(edit, ft_drop(word, dash + 1)))
			return (true);
		dash += 1 + ft_find(ft_drop(word, dash + 1), '-');
	}
	return (line.size > 0 && is_dropped(edit, word));
}

/*
** The text as it stands, less the lines of the dropped rooms and their links.
*/
t_slice	text_without_rooms(t_pool *pool, t_slice text, const t_edit *edit)
{
	t_writer	out;
	t_slice		line;

	ft_writer_open(&out, pool, FT_KEEP);
	while (text.size > 0)
	{
		line = ft_take(text, ft_find(text, '\n') + 1);
		text = ft_drop(text, line.size);
		if (!names_dropped_room(edit, ft_trim(ft_take(line,
						ft_min((int64_t)ft_find(line, '\r'),
							(int64_t)ft_find(line,
								'\n'))))))
			ft_put(&out, line);
	}
	return (ft_written(&out));
}
