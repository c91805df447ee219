/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_case.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 03:28:26 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 03:28:26 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

char	ft_lower(char byte)
{
	if (byte >= 'A' && byte <= 'Z')
		return ((char)(byte - 'A' + 'a'));
	return (byte);
}

bool	ft_starts_any_case(t_slice text, const char *prefix)
{
	size_t	at;

	at = 0;
	while (prefix[at] && at < text.size
		&& ft_lower(text.data[at]) == ft_lower(prefix[at]))
		at++;
	return (!prefix[at]);
}

bool	ft_is_any_case(t_slice text, const char *string)
{
	return (text.size == ft_string(string).size
		&& ft_starts_any_case(text, string));
}
