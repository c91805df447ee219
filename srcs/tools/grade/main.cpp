/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   main.cpp                                           :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "grade.h"
#include "lem_in.h"

static void	print_help(t_writer *out)
{
	options_print_help(out, grade_usage());
	ft_print(out, "\nThe map is the solver's standard input, and the file that "
		"%s among its\narguments stands for; %s stands for a file that it "
		"answers in. The dialect\nis 42 unless you name another, and may also "
		"be a-maze-ing.\n", MAP_ARGUMENT, OUT_ARGUMENT);
	ft_print(out, "\nExample:\n  %s\n\nExit status: 0 the sheet passes or, "
		"without --sheet, every required case is ok;\n1 otherwise; 2 wrong "
		"usage; 3 out of memory, or a read or write that failed.\n",
		grade_usage()->example);
}

static int	dispatch(t_grader *grader, char **words)
{
	const bool	*given = grader->options.given;

	if (!settings_read(grader, words))
		return (STATUS_USAGE);
	if (given[OPT_HELP])
		print_help(&grader->io->out);
	else if (given[OPT_VERSION])
		ft_print(&grader->io->out, "lem-in-grade %s\n", LEM_IN_VERSION);
	else if (given[OPT_SHRINK])
		return (command_shrink(grader));
	else if (given[OPT_MEASURE])
		return (command_measure(grader));
	else
		return (command_grade(grader));
	return (STATUS_DONE);
}

/* The output gets its buffer now, since each case frees what it allocates. */
int	main(int argc, char **argv)
{
	t_system	system;
	t_grader	grader;

	if (argc == 0)
		return (STATUS_USAGE);
	ft_zero(&system, sizeof(system));
	ft_io_open(&system.io);
	ft_reserve(&system.io.out, 1);
	ft_zero(&grader, sizeof(grader));
	grader.io = &system.io;
	grader.pool = &system.io.pool;
	return (ft_io_close(&system.io, dispatch(&grader, argv)));
}
