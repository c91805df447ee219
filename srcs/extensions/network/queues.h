/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   queues.h                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef QUEUES_H
# define QUEUES_H

# include "solving.h"

/*
** A flow only counts ants, and they get their numbers as it is played. Each
** room and each passage has a queue: the first in is the first out.
*/

/* The `count` ants from `ant` on. Entry 0 is none, and heads the unused. */
typedef struct s_batch
{
	int32_t	ant;
	int32_t	count;
	int32_t	next;
}	t_batch;

typedef struct s_queue
{
	int32_t	head;
	int32_t	tail;
}	t_queue;

/* `moves` are this turn's as they are made, and `sorted` by their ants. */
typedef struct s_queues
{
	t_pool	*pool;
	t_queue	*rooms;
	t_queue	*passages;
	t_bytes	batches;
	t_bytes	moves;
	t_bytes	order;
	t_bytes	sorted;
}	t_queues;

t_queues	*queues_new(const t_layout *layout);
void		queue_add(t_queues *queues, t_queue *queue, int32_t ant,
				int32_t count);

/* Takes the first batch, or so many of its ants. */
t_batch		queue_take(t_queues *queues, t_queue *queue, int32_t most);

#endif
