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

# include <stdint.h>

typedef enum e_input
{
	INPUT_UNKNOWN,
	INPUT_MAP,
	INPUT_MAZE,
	INPUT_CHMAZE
}	t_input;

/*
** What a command found out, for a front end that must not search its messages:
** the t_input that a maze command took the `input` for, the `line` that the
** diagnostic blames, and a maze's size. Each is 0 where it is not known. The
** playground reads these four words in this order.
*/
typedef struct s_findings
{
	int32_t	input;
	int32_t	line;
	int32_t	columns;
	int32_t	rows;
}	t_findings;

/* Runs one command line on descriptors 0, 1 and 2; returns the exit status. */
int	cli_run(int argc, char **argv, t_findings *findings);

#endif
