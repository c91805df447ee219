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

#include "formats.h"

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
static bool	comes_first(const t_hue_patch *patches, int hue, int other)
{
	if (hue == TONE_GREEN || other == TONE_GREEN)
		return (hue == TONE_GREEN);
	if (hue == TONE_RED || other == TONE_RED)
		return (other == TONE_RED);
	if (patches[hue].box.top != patches[other].box.top)
		return (patches[hue].box.top < patches[other].box.top);
	return (patches[hue].box.left < patches[other].box.left);
}

/* The hues of the start and of the end, and their patches; or no hues. */
void	patches_find(const t_picture *picture, t_hue_patch *ends, int *hues)
{
	t_hue_patch	patches[TONE_HUE + 1];
	int			found[TONE_HUE + 1];
	int			count;
	int			hue;

	ft_zero(patches, sizeof(patches));
	collect_hues(picture, patches);
	count = 0;
	hue = 0;
	while (++hue <= TONE_HUE)
	{
		if (is_patch(patches + hue, picture))
			found[count++] = hue;
	}
	hues[0] = 0;
	hues[1] = 0;
	if (count < 2 || (count > 2 && found[1] != TONE_GREEN))
		return ;
	hue = comes_first(patches, found[0], found[1]);
	hues[0] = found[!hue];
	hues[1] = found[hue];
	ends[0] = patches[hues[0]];
	ends[1] = patches[hues[1]];
}
