/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   checker.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 10:37:06 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 10:37:06 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "verify/check.h"

void	checker_open(t_checker *checker, t_pool *pool, const t_colony *colony,
	t_writer *reason)
{
	checker->pool = pool;
	checker->colony = colony;
	checker->reason = reason;
	checker->holds_links = false;
	graph_of_colony(&checker->graph, pool, colony);
}
