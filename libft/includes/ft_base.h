/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_base.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FT_BASE_H
# define FT_BASE_H

# include <stdbool.h>
# include <stddef.h>
# include <stdint.h>

/* Bytes that someone else owns, with no terminator. */
typedef struct s_slice
{
	const char	*data;
	size_t		size;
}	t_slice;

/* A stream of random numbers that is the same on every platform. */
typedef struct s_random
{
	uint64_t	state;
}	t_random;

/* The five primitives. Tests link their own in place of these. */
int64_t		ft_system_read(int fd, void *into, size_t size);
int64_t		ft_system_write(int fd, const void *from, size_t size);
void		*ft_system_malloc(size_t size);
void		ft_system_free(void *block);
void		ft_system_exit(int status);

int64_t		ft_min(int64_t a, int64_t b);
int64_t		ft_max(int64_t a, int64_t b);
int64_t		ft_gcd(int64_t a, int64_t b);
void		ft_sort(int64_t *values, size_t count);
size_t		ft_lower_bound(const int32_t *sorted, size_t count, int64_t value);
int64_t		ft_binary_search(const int32_t *sorted, size_t count,
				int32_t value);

uint64_t	ft_entropy(void);
uint64_t	ft_random(t_random *random);
uint64_t	ft_random_below(t_random *random, uint64_t bound);
uint32_t	ft_hash_word(uint64_t word, uint64_t seed);
uint32_t	ft_hash(t_slice text, uint64_t seed);

#endif
