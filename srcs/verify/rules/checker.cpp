/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   checker.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "verify/rules.h"

/* Messages use the words of the reader's own subject. */
const t_nouns	*dialect_nouns(const t_dialect *dialect)
{
	static const t_nouns	lem_in = {"ant", "an ant", "room", "tunnel", "room",
		"tunnel"};
	static const t_nouns	flyin = {"drone", "a drone", "zone", "connection",
		"zone or connection", "turn"};

	if (dialect->rules & RULE_FLYIN)
		return (&flyin);
	return (&lem_in);
}

void	checker_open(t_checker *checker, t_pool *pool, const t_map *map,
	t_error *error)
{
	checker->pool = pool;
	checker->colony = &map->colony;
	checker->nouns = dialect_nouns(&map->dialect);
	checker->ant_letter = map->dialect.ant_letter;
	checker->error = error;
	checker->holds_links = false;
	checker->may_count_from_0 = map->dialect.rules & RULE_FLYIN;
	checker->may_spell_links = map->dialect.rules & RULE_FLYIN;
	graph_of_colony(&checker->graph, pool, &map->colony);
}
