/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   primitives.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include <stdlib.h>
#include "libft.h"

/* In place of libft's. The library has no descriptors, and never exits. */

int64_t	ft_system_read(int fd, void *into, size_t size)
{
	(void)fd;
	(void)into;
	(void)size;
	return (-1);
}

int64_t	ft_system_write(int fd, const void *from, size_t size)
{
	(void)fd;
	(void)from;
	(void)size;
	return (-1);
}

void	*ft_system_malloc(size_t size)
{
	return (malloc(size));
}

void	ft_system_free(void *block)
{
	free(block);
}
