/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_sort.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

static void	sift_down(int64_t *heap, size_t count, size_t at, int64_t value)
{
	size_t	child;

	while (2 * at + 1 < count)
	{
		child = 2 * at + 1;
		if (child + 1 < count && heap[child + 1] > heap[child])
			child++;
		if (heap[child] <= value)
			break ;
		heap[at] = heap[child];
		at = child;
	}
	heap[at] = value;
}

/* Ascending, by heapsort: no recursion, no memory and no bad case. */
void	ft_sort(int64_t *values, size_t count)
{
	size_t	at;
	int64_t	displaced;

	at = count / 2;
	while (at-- > 0)
		sift_down(values, count, at, values[at]);
	while (count-- > 1)
	{
		displaced = values[count];
		values[count] = values[0];
		sift_down(values, count, 0, displaced);
	}
}

/* How many of the ascending values are less than this one. */
size_t	ft_lower_bound(const int32_t *sorted, size_t count, int64_t value)
{
	size_t	low;
	size_t	middle;

	low = 0;
	while (low < count)
	{
		middle = low + (count - low) / 2;
		if (sorted[middle] < value)
			low = middle + 1;
		else
			count = middle;
	}
	return (low);
}

/* Where the value stands among ascending ones, or -1. */
int64_t	ft_binary_search(const int32_t *sorted, size_t count, int32_t value)
{
	const size_t	at = ft_lower_bound(sorted, count, value);

	if (at == count || sorted[at] != value)
		return (-1);
	return ((int64_t)at);
}
