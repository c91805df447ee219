/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   tag_text.cpp                                       :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/29 04:14:40 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/29 04:14:40 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "extensions/network.h"

/* In the order of t_network_tag. Rooms take up to capacity, tunnels from it. */
static const char *const	g_tags[] = {"ants", "exit", "closes", "capacity",
	"turns", "one-way", NULL};

static bool	find_tag(int *tag, t_slice name, bool on_tunnel, t_error *error)
{
	static const char	*takes[] = {"a room takes ants, capacity, exit and "
		"closes", "a tunnel takes capacity, turns and one-way"};
	const char			*nearest = ft_nearest_word(name, g_tags);

	*tag = 0;
	while (g_tags[*tag] && !ft_is_any_case(name, g_tags[*tag]))
		(*tag)++;
	if (on_tunnel && *tag == TAG_CLOSES)
		return (error_set(error, ERROR_INVALID, "only a room closes; to close "
				"a door, put a room in it"));
	if (!g_tags[*tag] && ft_contains(name, ":"))
		return (error_set(error, ERROR_INVALID, "%q: a tag's value follows =, "
				"as in capacity=2", name));
	if (!g_tags[*tag] && nearest)
		return (error_set(error, ERROR_INVALID, "unknown tag %q; did you mean "
				"%s?", name, nearest));
	if (!g_tags[*tag])
		return (error_set(error, ERROR_INVALID, "unknown tag %q; %s", name,
				takes[on_tunnel]));
	if (*tag != TAG_CAPACITY && on_tunnel != (*tag > TAG_CAPACITY))
		return (error_set(error, ERROR_INVALID, "the tag %s does not belong "
				"here: %s", g_tags[*tag], takes[on_tunnel]));
	return (true);
}

/* `rest` is what follows the tag's name: nothing, or `=` and the value. */
static bool	parse_value(int32_t *value, int tag, t_slice rest, t_error *error)
{
	static const char	*also[] = {"", " or any"};
	const t_slice		text = ft_drop(rest, 1);
	int64_t				number;

	*value = UNLIMITED;
	if (rest.size == 0 && (tag == TAG_EXIT || tag == TAG_ONE_WAY))
		return (true);
	if (tag == TAG_ONE_WAY)
		return (error_set(error, ERROR_INVALID, "one-way takes no value"));
	if (tag == TAG_CAPACITY && ft_is_any_case(text, "any"))
		return (true);
	if (text.size == 0)
		return (error_set(error, ERROR_INVALID, "%s needs a value, as in %s=2, "
				"with no space around the =", g_tags[tag], g_tags[tag]));
	if (ft_is(text, "0"))
		return (error_set(error, ERROR_INVALID, "%s cannot be 0: leave out the "
				"tag, or what it would shut", g_tags[tag]));
	if (ft_parse_number(text, &number) != FT_NUMBER_OK || number < 1
		|| number > MOST_IN_A_TAG)
		return (error_set(error, ERROR_INVALID, "%s takes a whole number from "
				"1 to %d%s, not %q", g_tags[tag], MOST_IN_A_TAG,
				also[tag == TAG_CAPACITY], text));
	*value = (int32_t)number;
	return (true);
}

/* Blanks part the tags. So does a comma or a semicolon, unless in a number. */
static t_slice	take_tag(t_slice *list)
{
	t_slice	tag;
	size_t	size;

	*list = ft_drop(*list, ft_span(*list, " \t,;"));
	size = 0;
	while (size < list->size && !ft_is_blank(list->data[size])
		&& ((list->data[size] != ',' && list->data[size] != ';')
			|| ft_count_digits(ft_drop(*list, size + 1)) > 0))
		size++;
	tag = ft_take(*list, size);
	*list = ft_drop(*list, size);
	return (tag);
}

bool	tags_parse(t_tag_values *values, t_slice list, bool on_tunnel,
	t_error *error)
{
	t_slice	word;
	t_slice	name;
	int		tag;

	word = take_tag(&list);
	if (word.size == 0)
		return (error_set(error, ERROR_INVALID, "the list of tags is empty"));
	while (word.size > 0)
	{
		name = ft_take(word, ft_find(word, '='));
		if (name.size == 0)
			return (error_set(error, ERROR_INVALID, "%q follows no tag; put no "
					"space around the =", word));
		if (!find_tag(&tag, name, on_tunnel, error))
			return (false);
		if (values->of[tag])
			return (error_set(error, ERROR_INVALID, "a second %s tag",
					g_tags[tag]));
		if (!parse_value(values->of + tag, tag, ft_drop(word, name.size),
				error))
			return (false);
		word = take_tag(&list);
	}
	return (true);
}

void	tags_write(t_writer *out, const t_tag_values *values)
{
	const char	*lead = " [";
	int			tag;

	tag = -1;
	while (++tag < NETWORK_TAGS)
	{
		if (!values->of[tag])
			continue ;
		ft_print(out, "%s%s", lead, g_tags[tag]);
		if (values->of[tag] != UNLIMITED)
			ft_print(out, "=%d", values->of[tag]);
		else if (tag == TAG_CAPACITY)
			ft_print(out, "=any");
		lead = " ";
	}
	if (!lead[1])
		ft_put_char(out, ']');
}
