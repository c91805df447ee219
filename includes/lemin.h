/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   lemin.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef LEMIN_H
# define LEMIN_H

# include <stddef.h>
# include <stdint.h>

/*
** liblemin moves ants through a colony in the fewest turns, and proves it.
**
** A handle solves one colony: read or build it, solve it, then take the turns
** and the proof. The library never exits, reads, writes or keeps global state,
** so each thread may have a handle of its own.
*/

/* So that C++ links these as C. */
# ifdef __cplusplus
#  define LEMIN_C "C"
# else
#  define LEMIN_C
# endif

/* What each call that returns an int says. lemin_error has the reason. */
# define LEMIN_DONE 0
# define LEMIN_INVALID 1
# define LEMIN_OUT_OF_ORDER 2
# define LEMIN_OUT_OF_MEMORY 3

# define LEMIN_NO_ROOM SIZE_MAX
# define LEMIN_ANY_TURN -1

typedef struct s_lemin	t_lemin;

/*
** Ants count from 1, and rooms from 0. The ant is in `to` at the end of the
** turn `arrives`, which is this one unless the tunnel takes longer.
*/
typedef struct s_lemin_move
{
	int64_t	ant;
	size_t	from;
	size_t	to;
	int64_t	arrives;
}	t_lemin_move;

/*
** A toll on a `room`, or on its tunnel to `other_room` unless that is
** LEMIN_NO_ROOM. In a proof over time it stands at one `turn` and its amount is
** 1; otherwise that is LEMIN_ANY_TURN. In a network the amount is the toll's
** weight, and that of an exit's limit stands at LEMIN_ANY_TURN.
*/
typedef struct s_lemin_toll
{
	size_t	room;
	size_t	other_room;
	int64_t	turn;
	int64_t	amount;
}	t_lemin_toll;

/* NULL when memory is out. Freeing NULL is fine. */
extern LEMIN_C t_lemin		*lemin_new(void);
extern LEMIN_C void			lemin_free(t_lemin *solver);

/* Any map that lem-in reads. The text is not needed afterwards. */
extern LEMIN_C int			lemin_read(t_lemin *solver, const char *text,
								size_t size);

/*
** In place of a map. Rooms are numbered from 0 as they are added. A call that
** is LEMIN_INVALID changes nothing.
*/
extern LEMIN_C int			lemin_add_room(t_lemin *solver, const char *name);
extern LEMIN_C int			lemin_add_tunnel(t_lemin *solver, size_t a,
								size_t b);
extern LEMIN_C int			lemin_set_ants(t_lemin *solver, int64_t ants,
								size_t start, size_t end);

/*
** Tags as a map has them between [ and ], such as "ants=70 capacity=any". They
** make the colony a network, which needs no lemin_set_ants. A tunnel's go to
** the one that was added last.
*/
extern LEMIN_C int			lemin_tag_room(t_lemin *solver, size_t room,
								const char *tags);
extern LEMIN_C int			lemin_tag_tunnel(t_lemin *solver, const char *tags);

extern LEMIN_C int			lemin_solve(t_lemin *solver);

/* The fewest turns; -1 unless the colony is solved. */
extern LEMIN_C int64_t		lemin_turns(const t_lemin *solver);

/*
** The moves that begin in the next turn. It may be called lemin_turns times,
** and each array lasts until the next.
*/
extern LEMIN_C int			lemin_next_turn(t_lemin *solver,
								const t_lemin_move **moves, size_t *count);

/* The tolls that show no plan to be faster. They last as the handle does. */
extern LEMIN_C int			lemin_proof(t_lemin *solver,
								const t_lemin_toll **tolls, size_t *count);

/* A name is NULL for no such room, and lasts until a room is added. */
extern LEMIN_C size_t		lemin_rooms(const t_lemin *solver);
extern LEMIN_C const char	*lemin_room_name(const t_lemin *solver,
								size_t room);

/* Why the last call failed, as one line; empty if it did not. */
extern LEMIN_C const char	*lemin_error(const t_lemin *solver);

#endif
