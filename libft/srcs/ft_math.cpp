/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_math.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

int64_t	ft_min(int64_t a, int64_t b)
{
	if (a < b)
		return (a);
	return (b);
}

int64_t	ft_max(int64_t a, int64_t b)
{
	if (a > b)
		return (a);
	return (b);
}

int64_t	ft_gcd(int64_t a, int64_t b)
{
	int64_t	rest;

	while (b != 0)
	{
		rest = a % b;
		a = b;
		b = rest;
	}
	return (a);
}
