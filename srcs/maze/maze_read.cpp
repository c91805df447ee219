/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   maze_read.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "picture/pictures.h"
#include "rank/ranking.h"
#include "walls/walls.h"

/* In the order of t_format. CHMAZE cases and maps are read elsewhere. */
static const t_format_reader	g_readers[] = {read_picture, read_picture,
	read_maz, read_movingai, read_num, read_hex, NULL, read_lines, read_best,
	read_best, NULL};

/* An error tells of any doubt about the reading, which may be its cause. */
bool	maze_read(t_maze *maze, t_io *io, const t_maze_request *request)
{
	t_reading	reading;

	reading.io = io;
	reading.pool = &io->pool;
	reading.maze = maze;
	reading.request = request;
	maze_begin(maze, request->format);
	ft_print(&maze->reading, "read as %s", format_name(request->format));
	if (g_readers[request->format](&reading) && maze_finish(&reading))
		return (true);
	if (maze->hint.size > 0)
		ft_print(&io->error, "; %v", ft_written(&maze->hint));
	if (maze->warning.size > 0 && !maze->warning_is_hint)
		ft_print(&io->error, "; %v", ft_written(&maze->warning));
	return (false);
}
