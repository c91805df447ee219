/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   png.h                                              :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PNG_H
# define PNG_H

# include "pixels.h"
# include "zlib/zlib.h"

/*
** A PNG is a signature and then chunks, each with a size, a type and a CRC. The
** IDAT chunks together are one zlib stream of rows, and each row is coded as
** its difference from its neighbours, by one of five filters.
*/

# define PNG_SIGNATURE "\x89PNG\r\n\x1a\n"

/* 1 GiB. */
# define PNG_SIZE_LIMIT 1073741824

/* A palette has no colour for this index. It is no real class. */
# define NO_CLASS PIXEL_HUE

typedef enum e_colour_type
{
	PNG_GREY = 0,
	PNG_RGB = 2,
	PNG_PALETTE = 3,
	PNG_GREY_ALPHA = 4,
	PNG_RGB_ALPHA = 6
}	t_colour_type;

typedef struct s_crc
{
	uint32_t	table[256];
	uint32_t	value;
}	t_crc;

/* Every `across`th pixel from `x`, in every `down`th row from `y`. */
typedef struct s_pass
{
	int	x;
	int	y;
	int	across;
	int	down;
}	t_pass;

/*
** `type` and `left` are the chunk that is being read, and its bytes to come.
** `key` holds the samples of the one colour that is transparent, or -1. Where a
** pixel is one sample of up to 8 bits, `classes` has the classes of the pixels
** in each byte. `row` and `above` have a pixel of zeros before them.
*/
typedef struct s_png
{
	t_io		*io;
	t_picture	*picture;
	char		type[5];
	uint32_t	left;
	t_crc		crc;
	int			colour_type;
	int			depth;
	int			channels;
	bool		is_interlaced;
	int			palette_size;
	t_colour	palette[256];
	int			key[3];
	char		classes[256][8];
	char		*row_classes;
	t_inflater	*inflater;
	uint8_t		*row;
	uint8_t		*above;
}	t_png;

void		crc_open(t_crc *crc);
void		crc_add(t_crc *crc, t_slice bytes);

/* The CRC of what was added, after which it starts afresh. */
uint32_t	crc_finish(t_crc *crc);
uint32_t	big_endian(const char *bytes, int size);

bool		png_is_in(const t_png *png, const char *type);
t_slice		png_take(t_png *png, size_t least, size_t most);
bool		png_begin_chunk(t_png *png);
bool		png_end_chunk(t_png *png);

bool		png_read_head(t_png *png);
void		png_prepare_classes(t_png *png);
bool		png_read_rows(t_png *png);
bool		png_unfilter(t_png *png, int filter, size_t size);
bool		png_store_row(t_png *png, const t_pass *pass, int64_t y);

#endif
