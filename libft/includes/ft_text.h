/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   ft_text.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 05:47:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 05:47:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef FT_TEXT_H
# define FT_TEXT_H

# include "ft_base.h"

/* The most bytes that an int64_t takes in decimal. */
# define FT_NUMBER_SIZE 20

typedef enum e_number
{
	FT_NUMBER_OK,
	FT_NUMBER_MALFORMED,
	FT_NUMBER_TOO_LARGE
}	t_number;

t_slice		ft_slice(const char *data, size_t size);
t_slice		ft_string(const char *string);
t_slice		ft_next_line(t_slice *text);
t_slice		ft_take(t_slice text, size_t count);
t_slice		ft_drop(t_slice text, size_t count);

bool		ft_equal(t_slice a, t_slice b);
bool		ft_is(t_slice text, const char *string);
bool		ft_starts(t_slice text, const char *prefix);
size_t		ft_find(t_slice text, char byte);
size_t		ft_span(t_slice text, const char *allowed);
bool		ft_contains(t_slice text, const char *string);

bool		ft_is_blank(char byte);
bool		ft_is_white(char byte);
t_slice		ft_trim(t_slice text);
t_slice		ft_first_field(t_slice *text);
t_slice		ft_last_field(t_slice *text);

bool		ft_has_control(t_slice text);
char		ft_lower(char byte);
bool		ft_starts_any_case(t_slice text, const char *prefix);
bool		ft_is_any_case(t_slice text, const char *string);
const char	*ft_lookalike(t_slice text);
const char	*ft_nearest_word(t_slice text, const char *const *words);

size_t		ft_count_digits(t_slice text);
t_number	ft_parse_number(t_slice text, int64_t *value);
size_t		ft_format_number(char *into, int64_t value);

size_t		ft_utf8_size(t_slice text);
size_t		ft_utf8_encode(char *into, uint32_t code);

#endif
