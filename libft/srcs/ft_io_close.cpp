/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_io_close.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:36:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:36:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

/*
** How a program ends: the output, then one diagnostic, then the memory. Returns
** the exit status that it is given.
*/
int	ft_io_close(t_io *io, int status)
{
	ft_flush(&io->out);
	if (io->error.size > 0)
		ft_report("ERROR: %v", ft_refusal(io));
	ft_pool_free(&io->pool);
	return (status);
}
