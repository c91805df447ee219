/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_compare.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

bool	ft_equal(t_slice a, t_slice b)
{
	size_t	at;

	if (a.size != b.size)
		return (false);
	at = 0;
	while (at + 8 <= a.size && ft_load(a.data + at) == ft_load(b.data + at))
		at += 8;
	while (at < a.size && a.data[at] == b.data[at])
		at++;
	return (at == a.size);
}

bool	ft_is(t_slice text, const char *string)
{
	return (ft_equal(text, ft_string(string)));
}

bool	ft_starts(t_slice text, const char *prefix)
{
	const t_slice	wanted = ft_string(prefix);

	return (ft_equal(ft_take(text, wanted.size), wanted));
}
