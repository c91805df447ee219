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

/* Notes are left out, and so is what the grader keeps. */
static bool	may_be_map(t_slice path)
{
	while (ft_find(ft_drop(path, 1), '.') + 1 < path.size)
		path = ft_drop(path, 1);
	return (!ft_is(path, ".md") && !ft_is(path, ".out") && !ft_is(path, ".err")
		&& !ft_is(path, ".html"));
}

/* Hidden files are left out. */
static void	add_entries(t_pool *pool, t_bytes *pending, const char *path)
{
	t_folder	*folder;
	t_entry		*entry;

	folder = g_posix.opendir(path);
	if (!folder)
		give_up(pool, STATUS_USAGE, "the folder %q cannot be read",
			ft_string(path));
	entry = g_posix.readdir(folder);
	while (entry)
	{
		if (entry->d_name[0] != '.')
			paths_insert(pool, pending, text_of(pool, "%s/%s", path,
					entry->d_name));
		entry = g_posix.readdir(folder);
	}
	g_posix.closedir(folder);
}

/* Links can lead to a folder twice, or make it hold itself. */
static bool	is_new_folder(t_names *seen, t_pool *pool,
	const struct stat *status)
{
	const int64_t	key[2] = {(int64_t)status->st_dev, (int64_t)status->st_ino};
	const t_name	name = names_prepare(seen, ft_slice((const char *)key,
				sizeof(key)));

	return (S_ISDIR(status->st_mode) && names_add(seen, pool, &name));
}

/* Takes the pending paths in their order. A folder's own come after it. */
static void	list_maps(t_pool *pool, t_bytes *maps, t_bytes *pending)
{
	struct stat	status;
	t_names		*seen;
	char		*path;
	size_t		at;

	seen = names_new(pool);
	at = 0;
	while (at < pending->size / sizeof(path))
	{
		path = ((char **)pending->data)[at++];
		if (at > 1 && file_stamp(path).size < 0)
			give_up(pool, STATUS_USAGE, "the path %q is too long, or may not "
				"be read", ft_string(path));
		if (g_posix.stat(path, &status) != 0)
			continue ;
		if (is_new_folder(seen, pool, &status))
			add_entries(pool, pending, path);
		else if (at > 1 && S_ISREG(status.st_mode)
			&& may_be_map(ft_string(path)))
			paths_insert(pool, maps, path);
	}
}

char	**folder_files(t_pool *pool, const char *path)
{
	t_bytes	pending;
	t_bytes	maps;

	ft_zero(&pending, sizeof(pending));
	ft_zero(&maps, sizeof(maps));
	paths_insert(pool, &pending, text_of(pool, "%s", path));
	list_maps(pool, &maps, &pending);
	if (maps.size == 0)
		give_up(pool, STATUS_USAGE, "%q is no folder with maps in it",
			ft_string(path));
	*(char **)ft_bytes_extend(pool, &maps, sizeof(char *)) = NULL;
	return ((char **)maps.data);
}
