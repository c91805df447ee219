/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   detect.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 05:04:43 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 05:04:43 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef DETECT_H
# define DETECT_H

# include "maze/maze.h"

/*
** Tells a format from the start of the input, and the maze from the words round
** it. A format with a signature or a fixed shape is recognised here. What is
** left is a grid of characters, whose readings are ranked: see rank/ranking.h.
*/

/* The most lines of numbers above a maze, and the most numbers in them. */
# define HEAD_LINES 4
# define HEAD_NUMBERS 6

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

/*
** The characters that a maze is drawn in. They often stand under themselves,
** which those of words do not. Each is known by its last byte. They fill the
** columns from `left` to just before `right`.
*/
typedef struct s_alphabet
{
	bool	has[256];
	int64_t	size;
	size_t	left;
	size_t	right;
}	t_alphabet;

/* What stands above a maze: so many `numbers`, of which the last on `line`. */
typedef struct s_head
{
	int64_t	numbers[HEAD_NUMBERS + 1];
	int		count;
	int		number_lines;
	int64_t	line;
}	t_head;

t_slice		maze_sample(t_io *io);
t_format	format_of(const t_sample *sample);

bool		looks_like_png(const t_sample *sample);
bool		looks_like_netpbm(const t_sample *sample);
bool		looks_like_maz(const t_sample *sample);
bool		looks_like_movingai(const t_sample *sample);
bool		looks_like_num(const t_sample *sample);
bool		looks_like_hex(const t_sample *sample);
bool		looks_like_chmaze(const t_sample *sample);
bool		looks_like_lines(const t_sample *sample);
bool		looks_like_grid(const t_sample *sample);
bool		looks_like_map(const t_sample *sample);
bool		begins_rows(t_slice line);
bool		has_map_command(t_slice text);
bool		has_room_line(t_slice text);

void		alphabet_find(t_alphabet *alphabet, t_slice text);

/* As x, the text's characters that are in it; as y, the others but blanks. */
t_place		alphabet_count(const t_alphabet *alphabet, t_slice text);
bool		is_words(const t_alphabet *alphabet, t_slice text);

/* Whether a line is a title or a note. Words beside a row make it neither. */
bool		is_note(const t_alphabet *alphabet, t_slice line);

/* The text after its titles, and up to so many lines of numbers among them. */
t_slice		head_parse(t_head *head, const t_alphabet *alphabet, t_slice text,
				int number_lines);

/* Reads past the start of the input's sample, up to `rest`. */
void		skip_sample_to(t_io *io, t_slice rest);
t_slice		before_note(const t_alphabet *alphabet, t_slice rows);
t_slice		after_hex_title(t_slice text);

t_slice		next_full_line(t_slice *text);
t_slice		take_characters(t_slice *text, size_t count);

/* How many numbers the line is, up to `most`; 0 if it is anything else. */
int			line_numbers(t_slice line, const char *between, int64_t *numbers,
				int most);
bool		is_list(t_slice text);
t_slice		after_list_name(t_slice line);
bool		begins_scenario(t_slice line);
t_slice		without_comment(t_slice line);
bool		is_hex_row(t_slice line);
int			parse_num_line(t_slice line, t_place *place);

#endif
