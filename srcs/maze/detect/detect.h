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

/* A narrower maze has too few repeats to tell where its sides are. */
# define NARROWEST_WITH_WORDS 4

# define OPENERS "[{("
# define CLOSERS "]})"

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

/* So many numbers on so many `lines` beside a maze, the last being `line`. */
typedef struct s_numbers
{
	int64_t	at[HEAD_NUMBERS];
	int		count;
	int		lines;
	int64_t	line;
}	t_numbers;

/* A start and an end as a note writes them; x is -1 where it gives none. */
typedef struct s_noted_ends
{
	t_place	places[2];
	bool	is_row_first;
}	t_noted_ends;

/*
** The numbers that may begin a maze's rows. They may be aligned or not, so the
** cells begin at least `width` characters in, and `gap` after the number.
*/
typedef struct s_row_numbers
{
	bool	are_present;
	int64_t	width;
	int64_t	gap;
}	t_row_numbers;

/*
** `raw` is the first bytes as they are, and `text` the start of the input as
** text. Its `rows` lie below the titles and the `head`, and above any note.
*/
typedef struct s_sample
{
	t_slice			raw;
	t_slice			text;
	bool			is_whole;
	bool			is_list;
	t_alphabet		alphabet;
	t_numbers		head;
	t_slice			rows;
	t_row_numbers	row_numbers;
	t_noted_ends	named_ends;
}	t_sample;

typedef struct s_format_row
{
	const char	*name;
	bool		(*recognises)(const t_sample *sample);
}	t_format_row;

/* A note of only these characters, unless the maze is drawn in a `veto`. */
typedef struct s_note_kind
{
	const char	*characters;
	const char	*veto;
}	t_note_kind;

t_slice		maze_sample(t_io *io);
void		sample_open(t_sample *sample, t_slice text);

/* Reads past the start of the input's sample, up to `rest`. */
void		skip_sample_to(t_io *io, const t_sample *sample, t_slice rest);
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
bool		has_map_command(t_slice text);
bool		has_room_line(t_slice text);

void		alphabet_find(t_alphabet *alphabet, t_slice text);

/* As x, the text's characters that are in it; as y, the others but blanks. */
t_place		alphabet_count(const t_alphabet *alphabet, t_slice text);
bool		has_word(t_slice text);
bool		is_words(const t_alphabet *alphabet, t_slice text);

/* Whether a line is a title or a note. Words beside a row make it neither. */
bool		is_note(const t_alphabet *alphabet, t_slice line);
void		find_named_ends(t_noted_ends *ends, t_slice text);
bool		is_ruler(t_slice line);
bool		find_row_numbers(t_row_numbers *numbers, t_slice rows);
size_t		row_number_size(const t_row_numbers *numbers, t_slice row);
bool		numbers_add(t_numbers *numbers, t_slice line);

/* Trimmed, and without its number. */
t_slice		top_row(const t_sample *sample);

/* The text after any title in a frame that begins it. */
t_slice		after_banner(t_slice text);
bool		is_ruled_title(const t_alphabet *alphabet, t_slice line);

/* The text after its titles, and up to so many lines of numbers among them. */
t_slice		head_parse(t_numbers *head, const t_sample *sample, int lines);

t_slice		next_full_line(t_slice *text);
t_slice		take_characters(t_slice *text, size_t count);
bool		is_made_of(t_slice text, const char *bytes);
bool		is_among(char byte, const char *bytes);

/* How many numbers the line is, up to `most`; 0 if it is anything else. */
int			line_numbers(t_slice line, const char *between, int64_t *numbers,
				int most);
bool		begins_scenario(t_slice line);
t_slice		after_hex_title(t_slice text);
t_slice		without_comment(t_slice line);
bool		is_hex_row(t_slice line);
int			parse_num_line(t_slice line, t_place *place);

#endif
