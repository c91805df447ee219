/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   words.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "detect.h"

/* Three different letters side by side. Hardly a row of a maze has those. */
bool	has_word(t_slice text)
{
	char	seen[2];
	char	letter;
	int		count;

	count = 0;
	while (text.size > 0 && count < 3)
	{
		letter = ft_lower(*text.data);
		if (letter < 'a' || letter > 'z')
			count = 0;
		else if (count == 0 || (letter != seen[0]
				&& (count == 1 || letter != seen[1])))
			seen[count++ % 2] = letter;
		text = ft_drop(text, 1);
	}
	return (count == 3);
}
