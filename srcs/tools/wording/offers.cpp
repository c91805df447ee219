/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   offers.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "hints.h"

/* `apart` is no option: it asks for the map and the output as two inputs. */
static const t_offer	g_offers[] = {
{ERROR_TOO_MANY_ANTS, "", "max-ants", "2147483647"},
{ERROR_UNKNOWN_COMMAND, "", "comments", "on"},
{ERROR_SELF_LINK, "", "link-self", "on"},
{ERROR_SPACE_IN_NAME, "", "name-space", "on"},
{ERROR_NAME_LIKE_A_MOVE, "", "dialect", "epitech"},
{ERROR_COMMENT_AFTER_TEXT, "", "dialect", "epitech"},
{ERROR_DIALECT_FORBIDS, ", which the %s rules forbid", "dialect", "default"},
{ERROR_DIALECT_ENDS_MAP, " by the %s rules", "dialect", "default"},
{ERROR_DIALECT_LACKS_TAGS, ", which the %s rules lack", "dialect", "default"},
{ERROR_IS_FLYIN_MAP, "", "dialect", "flyin"},
{ERROR_IS_EPITECH_OUTPUT, "", "dialect", "epitech"},
{ERROR_IS_EPITECH_OUTPUT, "", "dialect", "amazed"},
{ERROR_STRAY_TEXT, "", "skip-text", "on"},
{ERROR_IS_REFUSAL, ", which only the map can judge", "apart", "on"},
{ERROR_REFUSAL_WITHOUT_MAP, "; only the map can judge that", "apart", "on"},
{ERROR_MOVES_WITHOUT_MAP, "", "apart", "on"},
{ERROR_NONE, "", "", ""}
};

void	put_offers(t_writer *out, const t_error *error)
{
	const t_offer	*offer;

	offer = g_offers;
	while (offer->kind != ERROR_NONE)
	{
		if (offer->kind == error->kind)
		{
			ft_print(out, offer->format, error->dialect);
			finding("\"offer\":{\"%s\":\"%s\"}", offer->option, offer->value);
		}
		offer++;
	}
}
