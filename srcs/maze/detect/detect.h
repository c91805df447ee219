/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef DETECT_H
# define DETECT_H

# include "maze/maze.h"

/* Tells a format from the start of the input. It calls no reader. */

/*
** `raw` is the first bytes as they are, and `text` the start of the input as
** text.
*/
typedef struct s_sample
{
	t_slice	raw;
	t_slice	text;
	bool	is_whole;
}	t_sample;

typedef struct s_format_row
{
	const char	*name;
	bool		(*recognises)(const t_sample *sample);
}	t_format_row;

t_slice		maze_sample(t_io *io);
t_format	format_of(const t_sample *sample);
const char	*format_name(t_format format);

bool		looks_like_png(const t_sample *sample);
bool		looks_like_netpbm(const t_sample *sample);
bool		looks_like_maz(const t_sample *sample);
bool		looks_like_movingai(const t_sample *sample);
bool		looks_like_num(const t_sample *sample);
bool		looks_like_hex(const t_sample *sample);
bool		looks_like_chmaze(const t_sample *sample);
bool		looks_like_lines(const t_sample *sample);
bool		looks_like_digits(const t_sample *sample);
bool		looks_like_blocks(const t_sample *sample);
bool		looks_like_map(const t_sample *sample);
bool		has_map_command(t_slice text);
bool		is_row_or_header(t_slice text);

t_slice		next_full_line(t_slice *text);

/* How many numbers the line is, up to `most`; 0 if it is anything else. */
int			line_numbers(t_slice line, const char *between, int64_t *numbers,
				int most);
t_slice		after_size_line(t_slice text);
bool		is_list(t_slice text);
t_slice		after_list_name(t_slice line);
bool		begins_scenario(t_slice line);
t_slice		without_comment(t_slice line);
bool		is_hex_row(t_slice line);
int			parse_num_line(t_slice line, t_place *place);

#endif
