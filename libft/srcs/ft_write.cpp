/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_write.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:28:22 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:28:22 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "libft.h"

bool	ft_write_all(int fd, t_slice text)
{
	int64_t	written;

	while (text.size > 0)
	{
		written = ft_system_write(fd, text.data, ft_min(text.size,
					FT_CALL_LIMIT));
		if (written <= 0)
			return (false);
		text = ft_drop(text, written);
	}
	return (true);
}

/* `ERROR: reason` on standard error, in one write and with no allocation. */
void	ft_write_error(const char *reason)
{
	const t_slice	label = ft_string("ERROR: ");
	const t_slice	text = ft_take(ft_string(reason), FT_MESSAGE_SIZE);
	char			line[FT_MESSAGE_SIZE + 8];

	ft_copy(line, label.data, label.size);
	ft_copy(line + label.size, text.data, text.size);
	line[label.size + text.size] = '\n';
	ft_write_all(2, ft_slice(line, label.size + text.size + 1));
}
