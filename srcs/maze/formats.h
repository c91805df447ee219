/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   formats.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FORMATS_H
# define FORMATS_H

# include "maze/hex.h"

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

typedef struct s_reading
{
	t_io					*io;
	t_pool					*pool;
	t_maze					*maze;
	const t_maze_request	*request;
}	t_reading;

/* A map and CHMAZE cases are recognised here, and read elsewhere. */
typedef struct s_format_row
{
	const char	*name;
	bool		(*recognises)(const t_sample *sample);
	bool		(*read)(const t_reading *reading);
}	t_format_row;

/* `rooms[x + 1]` is the room in column x of the latest row to reach it. */
typedef struct s_colony_builder
{
	t_pool		*pool;
	t_colony	*colony;
	int32_t		*rooms;
	char		*meets_end;
	bool		named;
	bool		has_goals;
}	t_colony_builder;

/* Those that hold no end yet: the cells of the first two, and of the latest. */
typedef struct s_openings
{
	t_ints	cells[3];
	int64_t	count;
}	t_openings;

/* A coloured region: all the pixels of one hue. */
typedef struct s_region
{
	int64_t	pixels;
	t_box	box;
}	t_region;

const t_format_row	*format_row(t_format format);

bool				looks_like_png(const t_sample *sample);
bool				looks_like_netpbm(const t_sample *sample);
bool				looks_like_maz(const t_sample *sample);
bool				looks_like_movingai(const t_sample *sample);
bool				looks_like_num(const t_sample *sample);
bool				looks_like_hex(const t_sample *sample);
bool				looks_like_chmaze(const t_sample *sample);
bool				looks_like_lines(const t_sample *sample);
bool				looks_like_digits(const t_sample *sample);
bool				looks_like_blocks(const t_sample *sample);
bool				looks_like_map(const t_sample *sample);
bool				has_map_command(t_slice text);

bool				read_picture(const t_reading *reading);
bool				read_maz(const t_reading *reading);
bool				read_movingai(const t_reading *reading);
bool				begins_scenario(t_slice line);
bool				read_scenario(const t_reading *reading);
bool				read_num(const t_reading *reading);
bool				read_hex(const t_reading *reading);
bool				read_lines(const t_reading *reading);
bool				read_matrix(const t_reading *reading);

t_slice				next_full_line(t_slice *text);

/* How many numbers the line is, up to `most`; 0 if it is anything else. */
int					line_numbers(t_slice line, const char *between,
						int64_t *numbers, int most);
t_slice				after_size_line(t_slice text);
bool				is_list(t_slice text);
bool				is_row_or_header(t_slice text);
t_slice				after_list_name(t_slice line);

void				maze_begin(t_maze *maze, t_format format);
void				maze_seal(t_maze *maze, t_pool *pool);
bool				maze_fits(t_io *io, int64_t width, int64_t height);
bool				maze_next_line(t_io *io, t_slice *line);
uint8_t				*maze_add_row(t_maze *maze, t_pool *pool);

t_slice				without_comment(t_slice line);
bool				is_hex_row(t_slice line);
void				micromouse_to_maze(const t_reading *reading,
						t_walls *walls);
void				walls_open(t_walls *walls, t_pool *pool, int64_t width,
						int64_t height);
void				walls_to_maze(t_maze *maze, t_pool *pool,
						const t_walls *walls);

void				doubt_pixels(t_maze *maze, const t_picture *picture);
void				doubt_walls(t_maze *maze, bool has_ends, bool white_walls);
int					regions_find(const t_picture *picture, t_box *ends,
						int *hues);
void				margin_find(t_maze *maze, t_pool *pool);
int64_t				border_floor_share(const t_maze *maze, t_box box);
int64_t				box_border_size(t_box box);
int32_t				box_border_cell(const t_maze *maze, t_box box,
						int64_t index);

void				border_mark(t_maze *maze, int with, int without, int bit);
void				openings_find(t_openings *openings, t_pool *pool,
						t_maze *maze);
const char			*end_name(int end);
bool				ends_from_file(const t_reading *reading, t_place start,
						t_place exit);
bool				ends_settle(const t_reading *reading);
bool				end_place(t_maze *maze, t_io *io, int end, t_place place);
int64_t				count_cells(const t_maze *maze, int bits);
int32_t				first_cell(const t_maze *maze, int bits);

#endif
