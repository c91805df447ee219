/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_fields.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

bool	ft_is_blank(char byte)
{
	return (byte == ' ' || byte == '\t');
}

bool	ft_is_white(char byte)
{
	return (byte == ' ' || (byte >= '\t' && byte <= '\r'));
}

t_slice	ft_trim(t_slice text)
{
	while (text.size > 0 && ft_is_blank(text.data[text.size - 1]))
		text.size--;
	while (text.size > 0 && ft_is_blank(text.data[0]))
		text = ft_drop(text, 1);
	return (text);
}

/* Cuts the first blank-separated field off `text`, and trims what is left. */
t_slice	ft_first_field(t_slice *text)
{
	const t_slice	all = ft_trim(*text);
	size_t			end;

	end = 0;
	while (end < all.size && !ft_is_blank(all.data[end]))
		end++;
	*text = ft_trim(ft_drop(all, end));
	return (ft_take(all, end));
}

/* Cuts the last field off `text`, and trims what is left. */
t_slice	ft_last_field(t_slice *text)
{
	const t_slice	all = ft_trim(*text);
	size_t			begin;

	begin = all.size;
	while (begin > 0 && !ft_is_blank(all.data[begin - 1]))
		begin--;
	*text = ft_trim(ft_take(all, begin));
	return (ft_drop(all, begin));
}
