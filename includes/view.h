/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   view.h                                             :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 07:09:07 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 07:09:07 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef VIEW_H
# define VIEW_H

# include "moves.h"

/*
** The replay page is the files of srcs/view/page/, embedded by the Makefile,
** around one JSON object that holds the run. run.js describes that object.
*/

/*
** What a browser still opens in seconds. The text is names, comments and
** cycles, in bytes; the log has two entries a move and one a turn.
*/
# define VIEW_ROOM_LIMIT 250000
# define VIEW_TUNNEL_LIMIT 1000000
# define VIEW_TEXT_LIMIT 16777216
# define VIEW_LOG_LIMIT 4000000

/* The colony has its places, and the run its log. */
typedef struct s_view
{
	const t_colony	*colony;
	const t_run		*run;
	t_slice			comments;
	char			ant_letter;
}	t_view;

bool	view_fits(const t_view *view, t_io *io);
void	view_write(const t_view *view, t_writer *out);

#endif
