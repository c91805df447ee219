/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   patches.cpp                                        :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "../formats.h"

static void	add_pixel(t_hue_patch *patch, int64_t x, int64_t y)
{
	if (patch->pixels++ == 0)
		patch->box = box_at(x, y, 1, 1);
	patch->box.left = ft_min(patch->box.left, x);
	patch->box.right = ft_max(patch->box.right, x + 1);
	patch->box.bottom = y + 1;
}

/* Most pictures have no colour, so eight pixels are passed at a time. */
static void	collect_hues(const t_picture *picture, t_hue_patch *patches)
{
	const uint64_t	any_hue = UINT64_MAX / 0xff * TONE_HUE;
	const char		*tones = picture->tones.data;
	int64_t			at;

	at = 0;
	while (at < (int64_t)picture->tones.size)
	{
		if (at + 8 <= (int64_t)picture->tones.size
			&& !(ft_load(tones + at) & any_hue))
			at += 7;
		else if (tones[at] & TONE_HUE)
			add_pixel(patches + (tones[at] & TONE_HUE), at % picture->width,
				at / picture->width);
		at++;
	}
}

/* A patch is small and fills its box, as a coloured wall or route does not. */
static bool	is_patch(const t_hue_patch *patch, const t_picture *picture)
{
	const int64_t	area = (patch->box.right - patch->box.left)
		* (patch->box.bottom - patch->box.top);

	return (patch->pixels > 0 && 5 * patch->pixels >= area && (area == 1
			|| 4 * area <= picture->width * picture->height));
}

/* Green is a start and red an end. Other colours go in reading order. */
static void	order_ends(const t_hue_patch *patches, int *hues)
{
	const int	first = hues[0];
	const t_box	one = patches[first].box;
	const t_box	other = patches[hues[1]].box;
	bool		is_in_order;

	is_in_order = one.top < other.top || (one.top == other.top
			&& one.left < other.left);
	if (first == TONE_RED || hues[1] == TONE_RED)
		is_in_order = hues[1] == TONE_RED;
	if (first == TONE_GREEN || hues[1] == TONE_GREEN)
		is_in_order = first == TONE_GREEN;
	if (is_in_order)
		return ;
	hues[0] = hues[1];
	hues[1] = first;
}

/*
** Finds the hues of the start and of the end, or none, and their patches. Among
** more than two patches, only a green and a red one count. Returns how many
** there are.
*/
int	patches_find(const t_picture *picture, t_box *ends, int *hues)
{
	t_hue_patch	patches[TONE_HUE + 1];
	int			count;
	int			hue;

	ft_zero(patches, sizeof(patches));
	collect_hues(picture, patches);
	ft_zero(hues, 2 * sizeof(*hues));
	count = 0;
	hue = 0;
	while (++hue <= TONE_HUE)
	{
		if (is_patch(patches + hue, picture) && count++ < 2)
			hues[count - 1] = hue;
	}
	if (count < 2 || (count > 2 && (hues[0] != TONE_RED
				|| hues[1] != TONE_GREEN)))
		ft_zero(hues, 2 * sizeof(*hues));
	order_ends(patches, hues);
	ends[0] = patches[hues[0]].box;
	ends[1] = patches[hues[1]].box;
	return (count);
}
