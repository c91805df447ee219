/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   lem_in.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:55:57 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:55:57 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef LEM_IN_H
# define LEM_IN_H

# define LEM_IN_VERSION "1.2.0"

/*
** The defaults for reading a map. `make CPPFLAGS=-DNAME_SPACE=1` overrides one
** for a build, and an option does for a run.
*/

/* The most ants, up to 2147483647. Memory never depends on it. */
# ifndef MAX_ANTS
#  define MAX_ANTS 10000000
# endif

/* Whether a line such as ###comment##, which is no command, is accepted. */
# ifndef COMMENTS
#  define COMMENTS 1
# endif

/* Whether a link from a room to itself is accepted, and ignored. */
# ifndef LINK_SELF
#  define LINK_SELF 1
# endif

/* Whether a room's name may hold spaces. */
# ifndef NAME_SPACE
#  define NAME_SPACE 0
# endif

#endif
