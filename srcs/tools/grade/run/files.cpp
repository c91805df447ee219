/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   files.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "system.h"
#include "tools/options.h"

int	file_open(t_pool *pool, const char *path)
{
	const int	fd = g_posix.open(path, O_RDONLY);
	struct stat	status;

	if (fd < 0 || (g_posix.stat(path, &status) == 0 && S_ISDIR(status.st_mode)))
		give_up(pool, STATUS_USAGE, "%q is no file that can be read",
			ft_string(path));
	return (fd);
}

/* As raw bytes. */
t_slice	file_read(t_pool *pool, const char *path)
{
	const int	fd = file_open(pool, path);
	t_bytes		text;
	int64_t		got;

	ft_zero(&text, sizeof(text));
	got = 1;
	while (got > 0 && text.size < MAP_SIZE_LIMIT)
	{
		got = ft_system_read(fd, ft_bytes_extend(pool, &text, FT_BUFFER_SIZE),
				FT_BUFFER_SIZE);
		text.size -= FT_BUFFER_SIZE - ft_max(got, 0);
	}
	g_posix.close(fd);
	if (got < 0)
		give_up(pool, FT_EXIT_SYSTEM, "read failed");
	if (got > 0)
		give_up(pool, STATUS_REFUSED, "a file reaches the limit of 1 GiB");
	return (ft_slice(text.data, text.size));
}

int	file_create(t_pool *pool, const char *path)
{
	const int	fd = g_posix.open(path, O_RDWR | O_CREAT | O_TRUNC, 0666);

	if (fd < 0)
		give_up(pool, FT_EXIT_SYSTEM,
			"cannot create %q (--keep names another folder)", ft_string(path));
	return (fd);
}

void	file_write(t_pool *pool, const char *path, t_slice text)
{
	const int	fd = file_create(pool, path);
	const bool	is_written = ft_write_all(fd, text);

	if (g_posix.close(fd) != 0 || !is_written)
		give_up(pool, FT_EXIT_SYSTEM, "write failed on %q", ft_string(path));
}

t_stamp	file_stamp(const char *path)
{
	struct stat	status;
	t_stamp		stamp;

	ft_zero(&stamp, sizeof(stamp));
	stamp.size = -1;
	if (!path || g_posix.lstat(path, &status) != 0)
		return (stamp);
	g_posix.stat(path, &status);
	stamp.size = status.st_size;
	stamp.inode = (int64_t)status.st_ino;
	stamp.nanoseconds = (int64_t)status.MODIFIED.tv_sec * MICROSECONDS * 1000
		+ status.MODIFIED.tv_nsec;
	return (stamp);
}
