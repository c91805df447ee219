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

# include "tools/wording.h"

/*
** The replay page is the files of srcs/tools/view/page/, embedded by the
** Makefile, around one JSON object that holds the run. run.js describes that
** object.
*/

/*
** What a browser still opens in seconds. The text is names, comments,
** cycles and colours, in bytes; the log has two entries a move and one a turn.
*/
# define VIEW_ROOM_LIMIT 250000
# define VIEW_TUNNEL_LIMIT 1000000
# define VIEW_TEXT_LIMIT 16777216
# define VIEW_LOG_LIMIT 4000000

/* A t_size_check: whether a page holds the map. */
bool	view_fits(const t_map *map, t_error *error);

/* The run has a map, and was judged with VIEW_LOG_LIMIT. */
void	view_write(const t_judgement *run, t_writer *out);

#endif
