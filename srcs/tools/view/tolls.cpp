/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tolls.cpp                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 15:07:15 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 15:07:15 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "page.h"

static void	put_amount(t_writer *out, const t_judgement *run, int32_t resource)
{
	ft_put_number(out, run->tolls->amounts[resource]);
}

static void	put_room_turn(t_writer *out, const t_judgement *run, int32_t index)
{
	ft_put_number(out, ((const int64_t *)run->tolls->room_turns.data)[index]);
}

/* The proof, with a comma after it. A network shows its bottlenecks instead. */
void	tolls_write(t_writer *out, const t_judgement *run)
{
	const t_tolls	*tolls = run->tolls;
	size_t			count;

	if (run->map.colony.is_directed)
		tolls = NULL;
	count = 0;
	if (tolls)
		count = tolls->room_turns.size / sizeof(int64_t);
	ft_print(out, "\"hasProof\":%s,\"tolls\":", ft_json_bool(tolls != NULL));
	json_array(out, run, put_amount, (tolls && tolls->amounts)
		* colony_resources(&run->map.colony));
	ft_print(out, ",\n\"tolledRoomTurns\":");
	json_array(out, run, put_room_turn, (int32_t)count);
	ft_print(out, ",\n");
}
