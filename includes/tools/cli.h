/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   cli.h                                              :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#ifndef CLI_H
# define CLI_H

/* Runs one command line on descriptors 0, 1 and 2; returns the exit status. */
int		cli_run(int argc, char **argv);

/*
** For a front end, which must not search messages. From now on, what commands
** find out goes to that descriptor, as a JSON object a line; 0 ends that.
**
**   input            map, chmaze, or the name of a maze's format
**   line             the line that the diagnostic blames
**   columns, rows    a maze's size
**   route, walked, shortest    a walk's figures, or -1
**   offer            options that cure the error, or read a maze in another way
**
** An error then leaves its options to the offer, and does not name them.
*/
void	findings_send_to(int fd);

#endif
