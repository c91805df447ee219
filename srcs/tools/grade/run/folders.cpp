/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   folders.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "system.h"
#include "tools/options.h"

/* Links can make a folder hold itself. */
#define DEEPEST_FOLDER 8

static bool	may_be_map(t_slice path)
{
	while (ft_find(ft_drop(path, 1), '.') + 1 < path.size)
		path = ft_drop(path, 1);
	return (!ft_is(path, ".md") && !ft_is(path, ".out") && !ft_is(path, ".err")
		&& !ft_is(path, ".html"));
}

static bool	comes_before(const char *a, const char *b)
{
	while (*a && *a == *b)
	{
		a++;
		b++;
	}
	return ((unsigned char)*a < (unsigned char)*b);
}

static void	insert_in_order(t_pool *pool, t_bytes *list, char *path)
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

/* Hidden files are left out, and so are notes and what the grader keeps. */
static void	add_files(t_pool *pool, t_bytes *list, char *path, int depth)
{
	struct stat	status;
	t_folder	*folder;
	t_entry		*entry;

	if (depth > 0 && g_posix.stat(path, &status) == 0 && S_ISREG(status.st_mode)
		&& may_be_map(ft_string(path)))
		insert_in_order(pool, list, path);
	if (depth > DEEPEST_FOLDER)
		return ;
	folder = g_posix.opendir(path);
	if (!folder)
		return ;
	entry = g_posix.readdir(folder);
	while (entry)
	{
		if (entry->d_name[0] != '.')
			add_files(pool, list, text_of(pool, "%s/%s", path, entry->d_name),
				depth + 1);
		entry = g_posix.readdir(folder);
	}
	g_posix.closedir(folder);
}

char	**folder_files(t_pool *pool, const char *path)
{
	t_bytes	list;

	ft_zero(&list, sizeof(list));
	add_files(pool, &list, text_of(pool, "%s", path), 0);
	if (list.size == 0)
		give_up(pool, STATUS_USAGE, "%q is no folder with maps in it",
			ft_string(path));
	*(char **)ft_bytes_extend(pool, &list, sizeof(char *)) = NULL;
	return ((char **)list.data);
}
