/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   handle.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef HANDLE_H
# define HANDLE_H

# include "extensions/maps.h"
# include "extensions/network.h"
# include "extensions/solvers.h"

/* Every other name is compiled as hidden, and the build makes those local. */
# pragma GCC visibility push(default)
# include "lemin.h"
# pragma GCC visibility pop

/* How far a handle has come, as bits. The last two are for good. */
typedef enum e_phase
{
	PHASE_EMPTY = 0x01,
	PHASE_BUILDING = 0x02,
	PHASE_READ = 0x04,
	PHASE_SOLVED = 0x08,
	PHASE_REFUSED = 0x10,
	PHASE_EXHAUSTED = 0x20
}	t_phase;

/*
** The pool comes first, so that ft_abort finds the handle from it. `escape` is
** where that jumps to.
**
** `names` has each room's name as a C string, from its place in `name_starts`.
** `moves` and `tolls` are the arrays that the caller is given. `has_tunnel`:
** the last call of lemin_add_tunnel added one, which can be tagged.
*/
struct s_lemin
{
	t_pool		pool;
	void		*escape;
	t_phase		phase;
	t_map		map;
	t_draft		draft;
	bool		has_tunnel;
	t_bytes		names;
	t_ints		name_starts;
	t_plan		plan;
	t_playback	*playback;
	int64_t		turns_given;
	t_bytes		moves;
	t_bytes		tolls;
	t_writer	error;
	char		error_text[FT_MESSAGE_SIZE + 1];
};

/*
** A public call: its `name`, the `phases` in which it may come, and its work,
** which returns a status.
*/
typedef struct s_call
{
	const char	*name;
	int			phases;
	int			(*work)(t_lemin *solver, const void *arguments);
}	t_call;

/* The arguments of lemin_add_tunnel and lemin_set_ants. */
typedef struct s_room_pair
{
	size_t	rooms[2];
	int64_t	ants;
}	t_room_pair;

/* Those of lemin_tag_room and lemin_tag_tunnel. */
typedef struct s_tagging
{
	size_t		room;
	bool		on_tunnel;
	const char	*tags;
}	t_tagging;

int		make_call(t_lemin *solver, const t_call *call, const void *arguments);
int		guard_memory(t_lemin *solver, const t_call *call,
			const void *arguments);

int		fail_call(t_lemin *solver, int status, const char *format, ...);
int		refuse_colony(t_lemin *solver, const t_error *error);
bool	has_space_for(t_lemin *solver, size_t more);
void	keep_name(t_lemin *solver, t_slice name);

#endif
