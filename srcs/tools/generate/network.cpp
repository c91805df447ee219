/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   network.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:22:37 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:22:37 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "builder.h"

/* Returns the room's tags, which last until the next room is added. */
int32_t	*tagged_room(t_builder *builder, const char *name, t_place number,
	t_place place)
{
	char		text[3 * FT_NUMBER_SIZE];
	t_writer	written;

	ft_message_open(&written, text, sizeof(text));
	ft_print(&written, name, number.y, number.x);
	colony_append_room(builder->colony, builder->pool, ft_written(&written),
		place);
	return (draft_room(&builder->draft, builder->pool,
			builder->colony->rooms - 1)->of);
}

/* Likewise. */
int32_t	*network_tunnel(t_builder *builder, int32_t from, int32_t to,
	int64_t capacity)
{
	int32_t	*tags;

	tags = draft_tunnel(&builder->draft, builder->pool,
			(int32_t)(builder->colony->tunnels.count / 2))->of;
	tags[TAG_CAPACITY] = (int32_t)capacity;
	colony_add_tunnel(builder->colony, builder->pool, from, to);
	return (tags);
}

/* Each home gets between half and one and a half of an even share. */
void	network_finish(t_builder *builder, const t_recipe *recipe,
	int64_t ants_a_home)
{
	int64_t	homes;
	int64_t	ants;
	int64_t	share;
	t_error	error;

	homes = (int64_t)builder->homes.count;
	ants = recipe->ants;
	if (ants == 0)
		ants = ants_a_home * homes;
	while (homes > 0)
	{
		share = random_between(builder->random, ants / homes / 2,
				ants * 3 / homes / 2);
		if (--homes == 0)
			share = ants;
		draft_room(&builder->draft, builder->pool,
			builder->homes.at[homes])->of[TAG_ANTS] = (int32_t)share;
		ants -= share;
	}
	error_open(&error, builder->pool);
	network_settle(builder->colony, &builder->draft, builder->pool, &error);
}
