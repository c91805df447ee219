/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_generate.cpp                               :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:34:37 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:34:37 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

int	command_generate(t_io *io, const t_options *options)
{
	(void)options;
	ft_refuse(io, "not built yet");
	return (STATUS_USAGE);
}
