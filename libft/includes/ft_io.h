/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_io.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FT_IO_H
# define FT_IO_H

# include <stdarg.h>
# include "ft_memory.h"

/* A line of this many bytes, 1 MiB, is refused. */
# define FT_LINE_LIMIT 1048576
# define FT_BUFFER_SIZE 32768
# define FT_MESSAGE_SIZE 768
# define FT_QUOTE_LIMIT 40

/* The most bytes in one read or write, 1 GiB: macOS refuses 2 GiB. */
# define FT_CALL_LIMIT 1073741824

/* In place of a descriptor: a writer that keeps all that it is given. */
# define FT_KEEP -1

typedef enum e_encoding
{
	FT_UTF8,
	FT_UTF16_LITTLE,
	FT_UTF16_BIG,
	FT_BINARY
}	t_encoding;

typedef enum e_line
{
	FT_LINE_OK,
	FT_LINE_END,
	FT_LINE_TOO_LONG
}	t_line;

typedef enum e_escape_state
{
	FT_IN_TEXT,
	FT_AFTER_ESCAPE,
	FT_IN_PARAMETERS
}	t_escape_state;

/* Drops a terminal's colour codes. `dropped` counts their bytes in a row. */
typedef struct s_colour_filter
{
	bool			is_on;
	t_escape_state	state;
	size_t			dropped;
}	t_colour_filter;

/*
** The one way in for every format. Whatever the file was saved as, the buffer
** holds UTF-8 with LF line ends and no byte-order mark: data[at..end) is
** unread, and FT_SLACK zero bytes follow it. `line` counts the lines that have
** been taken, so it is the number of the one that ft_read_line just gave.
** `held` keeps raw bytes that are not decoded yet. To drop colours, turn the
** filter on straight after opening. `source` is input that is in memory, and
** comes before the descriptor's; with `fd` FT_KEEP it is all there is.
*/
typedef struct s_reader
{
	t_pool			*pool;
	char			*data;
	size_t			at;
	size_t			end;
	size_t			capacity;
	int64_t			line;
	int64_t			taken;
	int				fd;
	t_encoding		encoding;
	bool			after_cr;
	bool			finished;
	size_t			held_size;
	char			held[4];
	t_colour_filter	colours;
	t_slice			source;
}	t_reader;

/*
** Buffered output. With no pool it is a message: it fills the buffer that it
** was given and drops the rest.
*/
typedef struct s_writer
{
	t_pool	*pool;
	char	*data;
	size_t	size;
	size_t	capacity;
	int		fd;
}	t_writer;

/* Long text that is kept in pieces, so that growing never copies it. */
typedef struct s_rope
{
	t_bytes	full_pieces;
	t_bytes	last;
}	t_rope;

/*
** What a command runs on. `error` holds the reason for the first refusal, and
** `error_line` the line that it blames, or 0.
*/
typedef struct s_io
{
	t_pool		pool;
	t_reader	in;
	t_writer	out;
	t_writer	error;
	char		error_text[FT_MESSAGE_SIZE];
	int64_t		error_line;
}	t_io;

void		ft_io_open(t_io *io);
int			ft_io_close(t_io *io, int status);
bool		ft_refuse(t_io *io, const char *format, ...);
bool		ft_refuse_at(t_io *io, int64_t line, const char *format, ...);
t_slice		ft_refusal(const t_io *io);
void		ft_report(const char *format, ...);
void		ft_write_error(const char *reason);

/* A sticky error: the first reason that is written stays. */
bool		ft_fail(t_writer *error, const char *format, ...);
bool		ft_fail_at(t_writer *error, int64_t line, const char *format, ...);
void		ft_vfail_at(t_writer *error, int64_t line, const char *format,
				va_list *arguments);
t_slice		ft_written(const t_writer *writer);

void		ft_reader_open(t_reader *reader, t_pool *pool, int fd);
void		ft_reader_open_text(t_reader *reader, t_pool *pool, t_slice text);
t_slice		ft_peek_raw(t_reader *reader, size_t wanted);
void		ft_unread_line(t_reader *reader, t_slice line);
bool		ft_reader_fill(t_reader *reader);
void		ft_reader_close(t_reader *reader);
size_t		ft_read_raw(t_reader *reader, char *into, size_t size);
size_t		ft_read_decoded(t_reader *reader, char *into, size_t size);
size_t		ft_drop_colours(t_colour_filter *filter, char *text, size_t size);
t_slice		ft_peek(t_reader *reader, size_t wanted);
t_slice		ft_peek_past_blanks(t_reader *reader);
void		ft_skip(t_reader *reader, size_t bytes, int64_t lines);
void		ft_skip_empty_lines(t_reader *reader);
t_line		ft_read_line(t_reader *reader, t_slice *line);

void		ft_writer_open(t_writer *writer, t_pool *pool, int fd);
void		ft_message_open(t_writer *writer, char *buffer, size_t capacity);
char		*ft_reserve(t_writer *writer, size_t size);
void		ft_flush(t_writer *writer);
void		ft_put(t_writer *writer, t_slice text);
void		ft_put_char(t_writer *writer, char byte);
void		ft_read_back(t_reader *reader, t_writer *writer);
void		ft_put_number(t_writer *writer, int64_t value);
void		ft_pad(t_writer *writer, size_t size);
void		ft_put_quoted(t_writer *writer, t_slice text);
void		ft_put_escaped(t_writer *writer, t_slice text);
void		ft_put_json(t_writer *out, t_slice text);
void		ft_put_json_number(t_writer *out, int64_t value, bool is_known);
const char	*ft_json_bool(bool value);
bool		ft_write_all(int fd, t_slice text);

/*
** Formats: %d an int, %l an int64_t, %c a char, %s a C string, %v a t_slice as
** it is, %q a t_slice of users' text: quoted, cut short and escaped. %j is a
** t_slice as a JSON string, and %n an int64_t and the noun that it counts: `1
** ant`, `2 ants`.
*/
void		ft_print(t_writer *writer, const char *format, ...);
void		ft_vprint(t_writer *writer, const char *format, va_list *arguments);

void		ft_rope_add(t_pool *pool, t_rope *rope, t_slice text);
void		ft_rope_put(t_writer *writer, const t_rope *rope);

#endif
