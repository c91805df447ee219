/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   commands.h                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef COMMANDS_H
# define COMMANDS_H

# include "options.h"

/* Each returns the exit status, and leaves any diagnostic in `io`. */
int				command_solve(t_io *io, const t_options *options);

t_map_source	map_source(t_reader *reader, const t_options *options,
					int wishes);
void			warn_of_early_end(const t_map *map);
void			blame_early_end(t_io *io, const t_map *map);

#endif
