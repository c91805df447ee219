/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   dialect.h                                          :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef DIALECT_H
# define DIALECT_H

# include "libft.h"

/*
** The rules that schools and options differ on, as bits:
**
**   COMMENTS        a ## line that is no command is a comment
**   LINK_SELF       a-a is accepted, and ignored
**   NAME_SPACE      a name may hold spaces
**   NAME_L          a name may begin with L
**   LINKS_ONCE      a link may not be repeated
**   PLACES_ONCE     two rooms may not share their coordinates
**   END_COMMENTS    a comment may end a line
**   STOP_EARLY      an empty or invalid line ends the map
**   NARROW_DIRECT   a tunnel from start to end carries one ant a turn
**   ECHO_ALL        the echo keeps even #wait, #proof and #toll
**   SILENT_REFUSAL  any output without moves is a refusal
**   ONE_STATUS      every kind of failure has the `error_status`
**   TIMED           ##cycle, ##ant and ##goal are commands, and tags are read
**   FLYIN           the map is Fly-in's; with DETECT_FLYIN, if it looks so
*/
typedef enum e_rule
{
	RULE_COMMENTS = 0x0001,
	RULE_LINK_SELF = 0x0002,
	RULE_NAME_SPACE = 0x0004,
	RULE_NAME_L = 0x0008,
	RULE_LINKS_ONCE = 0x0010,
	RULE_PLACES_ONCE = 0x0020,
	RULE_END_COMMENTS = 0x0040,
	RULE_STOP_EARLY = 0x0080,
	RULE_NARROW_DIRECT = 0x0100,
	RULE_ECHO_ALL = 0x0200,
	RULE_SILENT_REFUSAL = 0x0400,
	RULE_ONE_STATUS = 0x0800,
	RULE_TIMED = 0x1000,
	RULE_FLYIN = 0x2000,
	RULE_DETECT_FLYIN = 0x4000
}	t_rule;

/*
** One school's way of writing. Where `ants_heading` is set, the echo has
** headings in place of comments. `error_format` is the standard output for a
** bad map, and may take the reason as %v.
*/
typedef struct s_dialect
{
	const char	*name;
	int			rules;
	char		ant_letter;
	const char	*ants_heading;
	const char	*error_format;
	int			error_status;
	int64_t		max_ants;
}	t_dialect;

/* The subject's, with the defaults of lem_in.h. */
void	dialect_plain(t_dialect *dialect);
void	dialect_set(t_dialect *dialect, t_rule rule, bool allowed);

#endif
