/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_slice.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

t_slice	ft_slice(const char *data, size_t size)
{
	t_slice	slice;

	slice.data = data;
	slice.size = size;
	return (slice);
}

t_slice	ft_string(const char *string)
{
	size_t	size;

	size = 0;
	while (string[size])
		size++;
	return (ft_slice(string, size));
}

/* The first `count` bytes, or all where there are fewer. */
t_slice	ft_take(t_slice text, size_t count)
{
	if (count < text.size)
		text.size = count;
	return (text);
}

/* All but the first `count` bytes. */
t_slice	ft_drop(t_slice text, size_t count)
{
	if (count > text.size)
		count = text.size;
	return (ft_slice(text.data + count, text.size - count));
}
