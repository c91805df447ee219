/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   proof.h                                            :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef PROOF_H
# define PROOF_H

# include "verify/rules.h"

/* The verifiers of proofs. Like the rules, they take nothing from a solver. */

/* Adds a toll line to the proof. */
bool	proof_add_toll(const t_checker *checker, const t_token *token,
			t_tolls *tolls);

/* Whether it is a proof over time, and not one by amounts. */
bool	proof_is_timed(const t_colony *colony, const t_tolls *tolls);

/* Whether a proof over time is past the limit on rooms with walls x turns. */
bool	proof_is_too_long(const t_colony *colony, int64_t turns);

/* Whether the tolls show that no plan takes fewer than `turns`. */
bool	check_proof(const t_checker *checker, const t_tolls *tolls,
			int64_t turns);

#endif
