/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_tags.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "flyin_parser.h"

/* In the order of t_tag. */
static const char *const	g_tags[] = {"zone", "color", "max_drones",
	"max_link_capacity", NULL};

static bool	refuse_misplaced(t_parser *parser, t_slice name, bool on_link)
{
	if (on_link)
		return (flyin_refuse(parser, "%q is no tag of a connection, which "
				"takes only max_link_capacity", name));
	return (flyin_refuse(parser, "%q is no tag of a zone, which takes zone, "
			"color and max_drones", name));
}

/* One `name=value`. */
static bool	parse_tag(t_parser *parser, t_slice word, bool on_link,
	t_tags *tags)
{
	const t_slice	name = ft_take(word, ft_find(word, '='));
	const t_slice	value = ft_drop(word, name.size + 1);
	const int		tag = flyin_word_number(name, g_tags);

	if (name.size == 0 || value.size == 0 || ft_find(value, '=') < value.size)
		return (flyin_refuse(parser, "the tag %q is not name=value; separate "
				"tags with spaces, and put none around =", word));
	if (on_link != (tag == TAG_MAX_LINK_CAPACITY) && (on_link || tag >= 0))
		return (refuse_misplaced(parser, name, on_link));
	if (tag < 0)
		return (flyin_refuse_word(parser, "tag", name, g_tags));
	if (tags->value[tag].size > 0)
		return (flyin_refuse(parser, "a second %v tag", name));
	tags->value[tag] = value;
	return (true);
}

/* What follows a zone's coordinates or a link's names: `[...]`, or nothing. */
bool	flyin_parse_tags(t_parser *parser, t_slice text, bool on_link,
	t_tags *tags)
{
	t_slice	inside;

	ft_zero(tags, sizeof(*tags));
	if (text.size == 0)
		return (true);
	inside = ft_drop(ft_take(text, ft_find(text, ']')), 1);
	if (text.data[0] != '[')
		return (flyin_refuse(parser, "%q is left over; tags go inside [ ]",
				text));
	if (inside.size + 1 == text.size || ft_find(inside, '[') < inside.size)
		return (flyin_refuse(parser, "the [ of %q is not closed", text));
	if (inside.size + 2 < text.size)
		return (flyin_refuse(parser,
				"%q follows the ]; all tags go inside one [ ]",
				ft_trim(ft_drop(text, inside.size + 2))));
	inside = ft_trim(inside);
	while (inside.size > 0)
	{
		if (!parse_tag(parser, ft_first_field(&inside), on_link, tags))
			return (false);
	}
	return (true);
}

/* 1 where the tag is not given. */
bool	flyin_parse_capacity(t_parser *parser, const t_tags *tags,
	t_tag tag, int32_t *capacity)
{
	const t_slice	text = tags->value[tag];
	t_number		result;
	int64_t			value;

	*capacity = 1;
	if (text.size == 0)
		return (true);
	result = ft_parse_number(text, &value);
	if (result == FT_NUMBER_MALFORMED || text.data[0] == '-'
		|| (result == FT_NUMBER_OK && value == 0))
		return (flyin_refuse(parser, "%s takes a whole number from 1, not %q",
				g_tags[tag], text));
	*capacity = UNLIMITED;
	if (result == FT_NUMBER_OK && value < UNLIMITED)
		*capacity = (int32_t)value;
	return (true);
}
