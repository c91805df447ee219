/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   zlib.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef ZLIB_H
# define ZLIB_H

# include "libft.h"

/*
** The compression inside a PNG: zlib (RFC 1950) around deflate (RFC 1951).
**
** Deflate is a series of blocks. Each has two Huffman codes. The first gives a
** byte, the end of the block, or the length of a copy of earlier bytes. The
** second gives the distance back to those.
*/

# define WINDOW_SIZE 32768
# define LONGEST_CODE 15
# define LONGEST_COPY 258
# define END_OF_BLOCK 256
# define LITERAL_SYMBOLS 286
# define DISTANCE_SYMBOLS 30
# define LENGTH_CODE_SYMBOLS 19

/* The fixed code has two symbols more, which are never used. */
# define MOST_SYMBOLS 288

/* Codes of up to so many bits are decoded by one look in a table. */
# define FAST_BITS 10
# define FAST_CODES 1024

/* A symbol stands for `base` plus a number of `extra_bits` bits. */
typedef struct s_span
{
	int	base;
	int	extra_bits;
}	t_span;

/*
** A canonical Huffman code follows from each symbol's `lengths`. `codes` are in
** the order that they are sent in, lowest bit first. For decoding, `counts`
** says how many codes have each length, `sorted` lists the symbols by code, and
** `fast` holds a symbol plus 1 for each way that a short code can go on.
*/
typedef struct s_huffman
{
	uint8_t		lengths[MOST_SYMBOLS];
	uint16_t	codes[MOST_SYMBOLS];
	uint16_t	counts[LONGEST_CODE + 1];
	uint16_t	sorted[MOST_SYMBOLS];
	uint16_t	fast[FAST_CODES];
}	t_huffman;

/* Gives more compressed bytes, or none at their end. */
typedef t_slice	(*t_supplier)(void *source);

typedef enum e_inflate_state
{
	BEFORE_BLOCKS,
	IN_STORED_BLOCK,
	IN_CODED_BLOCK,
	AT_END
}	t_inflate_state;

/*
** `fault` says why the data is invalid, and sticks. `left` counts the bytes
** that are still due from a stored block, or from a copy at `distance`.
*/
typedef struct s_inflater
{
	t_supplier		supplier;
	void			*source;
	t_slice			input;
	uint32_t		bits;
	int				bit_count;
	const char		*fault;
	t_inflate_state	state;
	bool			is_last_block;
	int				left;
	int				distance;
	uint32_t		adler;
	uint64_t		written;
	uint64_t		blocks;
	t_huffman		literals;
	t_huffman		distances;
	uint8_t			window[WINDOW_SIZE];
}	t_inflater;

/* With `counts_only`, symbols are counted and nothing is written. */
typedef struct s_deflater
{
	t_writer	*out;
	uint64_t	bits;
	int			bit_count;
	bool		counts_only;
	int64_t		literal_counts[MOST_SYMBOLS];
	int64_t		distance_counts[MOST_SYMBOLS];
	t_huffman	literals;
	t_huffman	distances;
}	t_deflater;

/* Leaves are the symbols, and each later node joins two earlier ones. */
typedef struct s_code_tree
{
	int64_t	weights[2 * MOST_SYMBOLS];
	int		parents[2 * MOST_SYMBOLS];
	int		nodes;
}	t_code_tree;

uint32_t	adler32(uint32_t adler, const uint8_t *bytes, size_t size);
t_span		length_span(int symbol);
t_span		distance_span(int symbol);
int			length_code_order(int place);

/* False where the lengths are too short to give each symbol a code. */
bool		huffman_from_lengths(t_huffman *code, int symbols);
void		huffman_from_counts(t_huffman *code, const int64_t *counts,
				int symbols);

t_inflater	*inflate_open(t_pool *pool, t_supplier supplier, void *source);

/* Fewer than `size` bytes only at the end, or with a fault. */
size_t		inflate_read(t_inflater *inflater, uint8_t *into, size_t size);
int			inflate_fail(t_inflater *inflater, const char *fault);
int			inflate_bits(t_inflater *inflater, int count);
int			inflate_symbol(t_inflater *inflater, const t_huffman *code);
void		inflate_begin_block(t_inflater *inflater);

/* The data is in rows of `stride` bytes, which often repeat. */
void		deflate(t_writer *out, t_pool *pool, t_slice data, size_t stride);
void		deflate_bits(t_deflater *deflater, uint32_t value, int count);
void		deflate_literal(t_deflater *deflater, int symbol);
void		deflate_copy(t_deflater *deflater, int length, int distance);
void		deflate_codes(t_deflater *deflater);

#endif
