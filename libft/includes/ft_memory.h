/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_memory.h                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FT_MEMORY_H
# define FT_MEMORY_H

# include "ft_base.h"

/* The exit status of ft_abort, unless the program changes it. */
# define FT_EXIT_SYSTEM 3

/* Bytes that may be touched past the end of a buffer that promises slack. */
# define FT_SLACK 32

typedef struct s_block
{
	struct s_block	*older;
	struct s_block	*newer;
}	t_block;

/*
** Owns every allocation: one malloc block an array, so Valgrind sees each
** overrun, all freed together, so no exit leaks. An allocation never returns
** NULL: it leaves through ft_abort.
*/
typedef struct s_pool
{
	t_block	*newest;
}	t_pool;

/* A growing array. All zeros is an empty one. */
typedef struct s_ints
{
	int32_t	*at;
	size_t	count;
	size_t	capacity;
}	t_ints;

/* A growing array of bytes, or of any one struct. All zeros is empty. */
typedef struct s_bytes
{
	char	*data;
	size_t	size;
	size_t	capacity;
}	t_bytes;

typedef struct s_heap_entry
{
	int64_t	key;
	int32_t	value;
}	t_heap_entry;

/* A binary heap, least key on top. All zeros is an empty one. */
typedef struct s_heap
{
	t_bytes	entries;
	size_t	count;
}	t_heap;

void			*ft_alloc(t_pool *pool, size_t count, size_t size);
void			*ft_alloc_zero(t_pool *pool, size_t count, size_t size);
void			ft_free(t_pool *pool, void *memory);
void			ft_pool_free(t_pool *pool);
void			*ft_pool_mark(t_pool *pool);
void			ft_pool_release(t_pool *pool, void *mark);
void			ft_abort(t_pool *pool, const char *reason);
int				*ft_abort_status(void);

void			ft_ints_reserve(t_pool *pool, t_ints *ints, size_t more);
void			ft_ints_push(t_pool *pool, t_ints *ints, int32_t value);
void			ft_ints_free(t_pool *pool, t_ints *ints);
void			ft_reverse(int32_t *values, size_t count);
void			*ft_bytes_extend(t_pool *pool, t_bytes *bytes, size_t more);
void			ft_bytes_add(t_pool *pool, t_bytes *bytes, t_slice text);
void			ft_heap_push(t_pool *pool, t_heap *heap, int64_t key,
					int32_t value);
t_heap_entry	ft_heap_pop(t_heap *heap);

void			ft_copy(void *to, const void *from, size_t size);
void			ft_fill(void *memory, int byte, size_t size);
void			ft_zero(void *memory, size_t size);

/* Words: eight bytes at a time, the first in the lowest bits. */
uint64_t		ft_load(const void *from);
uint64_t		ft_load_short(t_slice text);
uint64_t		ft_bytes_below(uint64_t word, unsigned char bound);
uint64_t		ft_bytes_equal(uint64_t word, unsigned char byte);
size_t			ft_first_marked(uint64_t marks);

#endif
