/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_copy.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* Under 16 bytes: a head and a tail that overlap, both read before writing. */
static void	copy_short(char *to, const char *from, size_t size)
{
	char	head[8];
	char	tail[8];

	if (size >= 8)
	{
		__builtin_memcpy(head, from, 8);
		__builtin_memcpy(tail, from + size - 8, 8);
		__builtin_memcpy(to, head, 8);
		__builtin_memcpy(to + size - 8, tail, 8);
	}
	else if (size >= 4)
	{
		__builtin_memcpy(head, from, 4);
		__builtin_memcpy(tail, from + size - 4, 4);
		__builtin_memcpy(to, head, 4);
		__builtin_memcpy(to + size - 4, tail, 4);
	}
	else
	{
		while (size-- > 0)
			*to++ = *from++;
	}
}

/* Copies forwards, so the two may overlap where `to` is the lower. */
void	ft_copy(void *to, const void *from, size_t size)
{
	char	block[16];
	char	tail[16];
	size_t	at;

	if (size < 16)
	{
		copy_short((char *)to, (const char *)from, size);
		return ;
	}
	__builtin_memcpy(tail, (const char *)from + size - 16, 16);
	at = 0;
	while (at + 16 < size)
	{
		__builtin_memcpy(block, (const char *)from + at, 16);
		__builtin_memcpy((char *)to + at, block, 16);
		at += 16;
	}
	__builtin_memcpy((char *)to + size - 16, tail, 16);
}

void	ft_fill(void *memory, int byte, size_t size)
{
	size_t	at;

	at = 0;
	while (at < size)
		((char *)memory)[at++] = (char)byte;
}

void	ft_zero(void *memory, size_t size)
{
	ft_fill(memory, 0, size);
}
