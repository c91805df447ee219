/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   link_splits.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:29:00 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:29:00 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grammar.h"

/*
** A long link may have thousands of dashes, and to hash both halves at each
** would take quadratic time. A Rabin-Karp fingerprint, the sum of byte[i] *
** base^i, takes one more byte at either end in one step. So two passes find the
** few dashes at which both halves may be names.
*/
#define PRIME 2147483647

static uint64_t	prepend(uint64_t fingerprint, char byte, uint64_t base)
{
	return (((uint8_t)byte + base * fingerprint) % PRIME);
}

/* A fingerprint and a size make one word, which the set holds as a name. */
static bool	is_known(const t_fingerprints *known, uint64_t fingerprint,
	uint64_t size)
{
	fingerprint |= size << 32;
	return (names_find(known->set, ft_slice((const char *)&fingerprint,
				sizeof(fingerprint))) != NO_NAME);
}

/* A room that comes after a link is an error, so these are all the names. */
static void	collect_fingerprints(t_fingerprints *known, t_parser *parser)
{
	t_slice		text;
	t_name		name;
	uint64_t	fingerprint;
	size_t		at;
	int32_t		room;

	known->set = names_new(parser->pool);
	known->base = 256 + ft_entropy() % (PRIME - 256);
	room = parser->colony->rooms;
	while (room-- > 0)
	{
		text = colony_name(parser->colony, room);
		fingerprint = 0;
		at = text.size;
		while (at-- > 0)
			fingerprint = prepend(fingerprint, text.data[at], known->base);
		fingerprint |= (uint64_t)text.size << 32;
		name = names_prepare(known->set, ft_slice((const char *)&fingerprint,
					sizeof(fingerprint)));
		names_add(known->set, parser->pool, &name);
	}
}

/* Lists the dashes that may have a name before them. */
static void	try_prefixes(t_parser *parser, t_slice line, t_ints *dashes)
{
	const t_fingerprints	*known = &parser->fingerprints;
	uint64_t				fingerprint;
	uint64_t				power;
	size_t					at;

	fingerprint = 0;
	power = 1;
	at = 0;
	while (at < line.size)
	{
		if (line.data[at] == '-' && is_known(known, fingerprint, at))
			ft_ints_push(parser->pool, dashes, (int32_t)at);
		fingerprint = (fingerprint + (uint8_t)line.data[at++] * power) % PRIME;
		power = power * known->base % PRIME;
	}
}

/* In no order. Fingerprints can collide, so the caller looks the names up. */
void	list_likely_splits(t_parser *parser, t_slice line, t_ints *dashes)
{
	const t_fingerprints	*known = &parser->fingerprints;
	uint64_t				fingerprint;
	size_t					at;
	size_t					next;

	if (!known->set)
		collect_fingerprints(&parser->fingerprints, parser);
	try_prefixes(parser, line, dashes);
	fingerprint = 0;
	at = line.size;
	next = dashes->count;
	while (next-- > 0)
	{
		while (at > (size_t)dashes->at[next] + 1)
			fingerprint = prepend(fingerprint, line.data[--at], known->base);
		if (!is_known(known, fingerprint, line.size - at))
			dashes->at[next] = dashes->at[--dashes->count];
	}
}
