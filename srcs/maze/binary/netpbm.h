/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   netpbm.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:29:21 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:29:21 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef NETPBM_H
# define NETPBM_H

# include "pixels.h"

/*
** P1 and P4 are black and white, P2 and P5 grey, P3 and P6 colour. The first
** three are text. `white` is the largest sample, and `y` the row being read.
*/
typedef struct s_netpbm
{
	t_io		*io;
	t_picture	*picture;
	bool		is_text;
	bool		is_bitmap;
	int			channels;
	int64_t		white;
	int64_t		y;
}	t_netpbm;

t_slice	netpbm_next_token(t_io *io);

/* -1 where the next token is no number. */
int64_t	netpbm_number(t_io *io);
void	netpbm_skip_delimiter(t_io *io);
bool	netpbm_read_row(t_netpbm *netpbm);

#endif
