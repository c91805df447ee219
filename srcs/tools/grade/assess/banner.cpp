/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   banner.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "assess.h"

/* What a solver prints on the simplest valid case too is no error message. */
void	note_banner(t_grader *grader, const t_run *run)
{
	const t_slice	streams[] = {run->err, run->log, run->out};
	size_t			at;

	ft_message_open(&grader->banner, grader->banner_text, BANNER_SIZE);
	at = 0;
	while (at < sizeof(streams) / sizeof(*streams))
		ft_print(&grader->banner, "%v\n", without_colours(grader->pool,
				ft_take(streams[at++], BANNER_SIZE / 4)));
}

bool	is_in_banner(const t_grader *grader, t_slice line)
{
	t_slice	rest;

	rest = ft_written(&grader->banner);
	while (rest.size > 0)
	{
		if (ft_equal(last_line(ft_next_line(&rest)), line))
			return (true);
	}
	return (false);
}
