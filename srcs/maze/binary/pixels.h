/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   pixels.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PIXELS_H
# define PIXELS_H

# include "maze/picture.h"

/* Each channel is from 0 to 255. */
typedef struct s_colour
{
	int	red;
	int	green;
	int	blue;
	int	alpha;
}	t_colour;

t_colour	colour_of(int red, int green, int blue, int alpha);
char		class_of(t_colour colour);

/* False, with the refusal, for a size that passes the limit. */
bool		picture_fits(const t_picture *picture, t_io *io,
				const char *format);

/* Memory is claimed as the rows are reached, never by a header alone. */
char		*picture_row(t_picture *picture, t_pool *pool, int64_t y);

#endif
