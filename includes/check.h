/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   check.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:39:36 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:39:36 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef CHECK_H
# define CHECK_H

# include "moves.h"

/*
** The rules of the game and the verifier of proofs. Nothing here comes from the
** planner, so that a fault in it cannot vouch for itself. Each check returns
** false at the first foul, which `verdict` then describes.
*/
typedef struct s_checker
{
	t_pool			*pool;
	t_run			*run;
	t_writer		verdict;
	const t_colony	*colony;
	t_graph			graph;
}	t_checker;

void	checker_open(t_checker *checker, t_pool *pool, t_run *run);
void	checker_use(t_checker *checker, const t_colony *colony);
bool	check_fail(t_checker *checker, const char *format, ...);
void	checker_close(t_checker *checker);

bool	check_echo(t_checker *checker, const t_colony *echo);
bool	check_moves(t_checker *checker, t_move_reader *reader);

/* Whether the tolls show that no plan takes fewer than `turns`. */
bool	check_proof(t_checker *checker, const int64_t *tolls, int64_t turns);

#endif
