/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   picture.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PICTURE_H
# define PICTURE_H

# include "libft.h"

/* PNG and Netpbm to pixels, and pixels to PNG. */

/* The most pixels: 2^26. Each side is under 2^20. */
# define PICTURE_PIXEL_LIMIT 67108864
# define PICTURE_SIDE_LIMIT 1048576

/*
** A pixel is kept in one byte, its class. For a strong colour, the hue says
** which channels stand out. The level is how dark it is when laid over white:
** 0 is transparent, 1 is white, and PIXEL_DARK is set beyond mid-grey.
*/
typedef enum e_pixel_class
{
	PIXEL_RED = 0x01,
	PIXEL_GREEN = 0x02,
	PIXEL_BLUE = 0x04,
	PIXEL_HUE = 0x07,
	PIXEL_LEVEL = 0x08,
	PIXEL_DARK = 0x40,
	PIXEL_BLACK = 0x78,
	PIXEL_CLASSES = 0x80
}	t_pixel_class;

# define PIXEL_LEVELS 16

/* `has_leftover`: something follows the pixels that is no other picture. */
typedef struct s_picture
{
	int64_t	width;
	int64_t	height;
	t_bytes	classes;
	bool	has_leftover;
}	t_picture;

/* A byte a pixel, which is its place in a palette of 0xRRGGBB. */
# define PALETTE_SIZE 16

typedef struct s_canvas
{
	int64_t			width;
	int64_t			height;
	uint8_t			*pixels;
	const uint32_t	*palette;
}	t_canvas;

/* Both read the open input, and refuse a damaged file. */
bool	png_read(t_picture *picture, t_io *io);
bool	netpbm_read(t_picture *picture, t_io *io);

/* Uses the canvas's pixels up. */
void	png_write(t_canvas *canvas, t_pool *pool, t_writer *out);

#endif
