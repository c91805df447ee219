/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_number.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* How many decimal digits the text begins with. */
size_t	ft_count_digits(t_slice text)
{
	size_t	count;

	count = 0;
	while (count < text.size && (unsigned char)(text.data[count] - '0') < 10)
		count++;
	return (count);
}

/* The whole text as an optional sign and digits. It counts down, since there
** is one more negative number than there are positive ones. */
t_number	ft_parse_number(t_slice text, int64_t *value)
{
	const bool	negative = ft_starts(text, "-");

	*value = 0;
	if (negative || ft_starts(text, "+"))
		text = ft_drop(text, 1);
	if (text.size == 0 || ft_count_digits(text) != text.size)
		return (FT_NUMBER_MALFORMED);
	while (text.size > 0)
	{
		if (__builtin_mul_overflow(*value, 10, value)
			|| __builtin_sub_overflow(*value, text.data[0] - '0', value))
			return (FT_NUMBER_TOO_LARGE);
		text = ft_drop(text, 1);
	}
	if (!negative && __builtin_sub_overflow(0, *value, value))
		return (FT_NUMBER_TOO_LARGE);
	return (FT_NUMBER_OK);
}

/* Writes FT_NUMBER_SIZE bytes at most, and returns how many. */
size_t	ft_format_number(char *into, int64_t value)
{
	char		reversed[FT_NUMBER_SIZE];
	uint64_t	rest;
	size_t		count;
	size_t		size;

	rest = value;
	if (value < 0)
		rest = 0 - rest;
	count = 0;
	while (count == 0 || rest > 0)
	{
		reversed[count++] = (char)('0' + rest % 10);
		rest /= 10;
	}
	size = 0;
	if (value < 0)
		into[size++] = '-';
	while (count > 0)
		into[size++] = reversed[--count];
	return (size);
}
