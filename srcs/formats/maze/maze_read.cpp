/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   maze_read.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:31:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:31:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "formats.h"

bool	maze_read(t_maze *maze, t_io *io, const t_maze_request *request)
{
	bool	read;

	ft_zero(maze, sizeof(*maze));
	if (request->format == FORMAT_BLOCKS)
		read = read_blocks(maze, io, request->given[0] || request->given[1]);
	else if (request->format == FORMAT_LINES)
		read = read_lines(maze, io);
	else if (request->format == FORMAT_DIGITS)
		read = read_digits(maze, io, request->given);
	else if (request->format == FORMAT_MOVINGAI)
		read = read_movingai(maze, io);
	else
		read = read_pbm(maze, io);
	if (!read)
		return (false);
	if (request->format != FORMAT_LINES)
		openings_mark(maze);
	return (ends_settle(maze, io, request));
}
