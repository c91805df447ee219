/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_json.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

static void	put_hex(t_writer *out, const char *prefix, unsigned char byte)
{
	const char	*digits = "0123456789abcdef";

	ft_put(out, ft_string(prefix));
	ft_put_char(out, digits[byte >> 4]);
	ft_put_char(out, digits[byte & 15]);
}

/*
** Any bytes as a JSON string. With no `<` in it, it cannot end a <script>
** element or open a comment there. A byte that is not UTF-8 shows as \xff.
*/
void	ft_put_json(t_writer *out, t_slice text)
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

const char	*ft_json_bool(bool value)
{
	if (value)
		return ("true");
	return ("false");
}

/* A number, or null where it is not known. */
void	ft_put_json_number(t_writer *out, int64_t value, bool is_known)
{
	if (is_known)
		ft_put_number(out, value);
	else
		ft_put(out, ft_string("null"));
}
