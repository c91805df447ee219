/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_zone.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 11:01:24 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 11:01:24 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "flyin_parser.h"

static bool	name_is_valid(t_parser *parser, t_slice name)
{
	if (ft_find(name, '-') < name.size)
		return (flyin_refuse(parser, "the name %q holds a dash, which only "
				"separates the two zones of a connection", name));
	if (ft_has_control(name))
		return (flyin_refuse(parser, "the name %q holds a control character",
				name));
	return (true);
}

static bool	parse_coordinate(t_parser *parser, t_slice field, int64_t *value)
{
	const t_number	result = ft_parse_number(field, value);

	if (field.size == 0)
		return (flyin_refuse(parser, "%q lacks a field: a zone is a name and "
				"two coordinates", parser->line));
	if (result == FT_NUMBER_TOO_LARGE)
		return (flyin_refuse(parser,
				"the coordinate %q does not fit in 64 bits", field));
	if (result == FT_NUMBER_MALFORMED)
		return (flyin_refuse(parser, "the coordinate %q is not a whole number; "
				"a zone is a name with no space, then x and y", field));
	return (true);
}

/* Takes `x y` off the text. A `[` may touch the y. */
static bool	parse_place(t_parser *parser, t_slice *text, t_place *place)
{
	const char	*end = text->data + text->size;
	t_slice		fields;
	t_slice		y;

	fields = ft_take(*text, ft_find(*text, '['));
	if (!parse_coordinate(parser, ft_first_field(&fields), &place->x))
		return (false);
	y = ft_first_field(&fields);
	*text = ft_trim(ft_slice(y.data + y.size, end - (y.data + y.size)));
	return (parse_coordinate(parser, y, &place->y));
}

/* A terminal's max_drones is ignored, whatever it says. */
static bool	parse_zone_tags(t_parser *parser, t_slice text,
	bool is_terminal, t_room_tags *zone)
{
	t_tags	tags;
	int		kind;

	if (!flyin_parse_tags(parser, text, false, &tags))
		return (false);
	kind = ROOM_NORMAL;
	if (tags.value[TAG_ZONE].size > 0)
		kind = flyin_word_number(tags.value[TAG_ZONE], flyin_kind_names());
	if (kind < 0)
		return (flyin_refuse_word(parser, "zone type", tags.value[TAG_ZONE],
				flyin_kind_names()));
	zone->kind = (t_room_kind)kind;
	if (is_terminal && zone->kind == ROOM_BLOCKED)
		return (flyin_refuse(parser,
				"the start and the end cannot be blocked"));
	zone->colour = NO_NAME;
	if (tags.value[TAG_COLOR].size > 0)
		zone->colour = flyin_colour(parser->colony, parser->pool,
				tags.value[TAG_COLOR]);
	zone->capacity = UNLIMITED;
	return (is_terminal
		|| flyin_parse_capacity(parser, &tags, TAG_MAX_DRONES,
			&zone->capacity));
}

/* `name x y [tags]`. The start or the end is told the zone's number. */
bool	flyin_parse_zone(t_parser *parser, t_slice text, int32_t *terminal)
{
	const t_name	name = names_prepare(parser->colony->names,
			ft_first_field(&text));
	t_place			place;
	t_room_tags		zone;

	ft_zero(&zone, sizeof(zone));
	if (!name_is_valid(parser, name.text) || !parse_place(parser, &text, &place)
		|| !parse_zone_tags(parser, text, terminal != NULL, &zone))
		return (false);
	if (!colony_add_room(parser->colony, parser->pool, &name))
		return (flyin_refuse(parser, "a second zone %q", name.text));
	colony_add_place(parser->colony, parser->pool, place);
	colony_tag_room(parser->colony, parser->pool, zone);
	if (terminal)
		*terminal = parser->colony->rooms - 1;
	return (true);
}
