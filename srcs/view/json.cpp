/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   json.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:09:07 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 07:09:07 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "page.h"

static void	put_hex(t_writer *out, const char *prefix, unsigned char byte)
{
	const char	*digits = "0123456789abcdef";

	ft_print(out, "%s%c%c", prefix, digits[byte >> 4], digits[byte & 15]);
}

/*
** With no `<` in it, the string cannot end its <script> element or open a
** comment there. A byte that is not UTF-8 shows as \xff.
*/
void	json_text(t_writer *out, t_slice text)
{
	unsigned char	byte;
	size_t			size;

	ft_put_char(out, '"');
	while (text.size > 0)
	{
		byte = (unsigned char)text.data[0];
		size = ft_utf8_size(text);
		if (size == 0)
			put_hex(out, "\\\\x", byte);
		else if (byte < ' ' || byte == '"' || byte == '\\' || byte == '<')
			put_hex(out, "\\u00", byte);
		else
			ft_put(out, ft_take(text, size));
		text = ft_drop(text, size + (size == 0));
	}
	ft_put_char(out, '"');
}

void	json_ints(t_writer *out, const int32_t *ints, size_t count)
{
	size_t	at;

	ft_put_char(out, '[');
	at = 0;
	while (at < count)
	{
		if (at > 0)
			ft_put_char(out, ',');
		ft_put_number(out, ints[at++]);
	}
	ft_put_char(out, ']');
}

const char	*json_bool(bool value)
{
	if (value)
		return ("true");
	return ("false");
}

/* The field of each room, or resource, from 0 up to `count`. */
void	json_array(t_writer *out, const t_judgement *run, t_room_field put,
	int32_t count)
{
	int32_t	room;

	ft_put_char(out, '[');
	room = 0;
	while (room < count)
	{
		if (room > 0)
			ft_put_char(out, ',');
		put(out, run, room++);
	}
	ft_put_char(out, ']');
}
