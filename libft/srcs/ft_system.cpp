/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_system.cpp                                      :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include <stdlib.h>
#include <unistd.h>
#include "libft.h"

int64_t	ft_system_read(int fd, void *into, size_t size)
{
	return (read(fd, into, size));
}

int64_t	ft_system_write(int fd, const void *from, size_t size)
{
	return (write(fd, from, size));
}

void	*ft_system_malloc(size_t size)
{
	return (malloc(size));
}

void	ft_system_free(void *block)
{
	free(block);
}

void	ft_system_exit(int status)
{
	exit(status);
}
