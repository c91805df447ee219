/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   other_formats.cpp                                  :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "maze/picture.h"

const char	*picture_other_format(t_slice head)
{
	if (ft_starts(head, "BM") && head.size > 9 && head.data[9] == '\0')
		return ("BMP");
	if (ft_starts(head, "GIF87a") || ft_starts(head, "GIF89a"))
		return ("GIF");
	if (ft_starts(head, "\xff\xd8\xff"))
		return ("JPEG");
	if (ft_starts(head, "RIFF") && ft_starts(ft_drop(head, 8), "WEBP"))
		return ("WebP");
	return (NULL);
}
