/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_utf8.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* The size of the character that the text begins with; 0 if it is not UTF-8. */
size_t	ft_utf8_size(t_slice text)
{
	static const uint32_t	least[] = {0, 0, 0x80, 0x800, 0x10000};
	uint32_t				code;
	size_t					size;
	size_t					at;

	code = (unsigned char)text.data[0];
	if (code < 0x80)
		return (1);
	size = 2 + (code >= 0xe0) + (code >= 0xf0);
	if (code < 0xc0 || code > 0xf4 || size > text.size)
		return (0);
	code &= 0x7f >> size;
	at = 1;
	while (at < size && (text.data[at] & 0xc0) == 0x80)
		code = code << 6 | (text.data[at++] & 0x3f);
	if (at < size || code < least[size] || code > 0x10ffff
		|| (code >= 0xd800 && code < 0xe000))
		return (0);
	return (size);
}

/* Writes four bytes at most, and returns how many. */
size_t	ft_utf8_encode(char *into, uint32_t code)
{
	static const unsigned char	lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
	size_t						size;
	size_t						at;

	size = 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
	at = size;
	while (--at > 0)
	{
		into[at] = (char)(0x80 | (code & 0x3f));
		code >>= 6;
	}
	into[0] = (char)(lead[size] | code);
	return (size);
}
