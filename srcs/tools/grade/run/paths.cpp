/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   paths.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "system.h"

static bool	comes_before(const char *a, const char *b)
{
	while (*a && *a == *b)
	{
		a++;
		b++;
	}
	return ((unsigned char)*a < (unsigned char)*b);
}

void	paths_insert(t_pool *pool, t_bytes *list, char *path)
{
	char	**place;

	place = (char **)ft_bytes_extend(pool, list, sizeof(path));
	while (place > (char **)list->data && comes_before(path, place[-1]))
	{
		place[0] = place[-1];
		place--;
	}
	*place = path;
}

/* With its parents. A failure shows when a file is created in it. */
void	folder_create(t_pool *pool, const char *path)
{
	const t_slice	whole = ft_string(path);
	size_t			end;

	end = 0;
	while (end < whole.size)
	{
		end += 1 + ft_find(ft_drop(whole, end + 1), '/');
		g_posix.mkdir(text_of(pool, "%v", ft_take(whole, end)), 0777);
	}
}
