/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_abort.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:35 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:35 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/* The status that ft_abort exits with, for a program to change. */
int	*ft_abort_status(void)
{
	static int	status = FT_EXIT_SYSTEM;

	return (&status);
}

/*
** The one way out when the system fails us. It does not return. A program that
** must not exit links its own in place of this file.
*/
void	ft_abort(t_pool *pool, const char *reason)
{
	ft_pool_free(pool);
	ft_write_error(reason);
	ft_system_exit(*ft_abort_status());
}
