/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   audit_input.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:44:56 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:44:56 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "maze/audit.h"
#include "../commands.h"

static void	print_audit(t_writer *out, const t_audit *audit, bool as_json)
{
	const t_slice	fault = ft_written(&audit->fault);

	if (as_json && fault.size > 0)
		ft_print(out, "{\"ok\":false,\"reason\":%j}\n", fault);
	else if (as_json)
		ft_print(out,
			"{\"ok\":true,\"path\":%l,\"loops\":%l,\"dead_ends\":%l}\n",
			audit->path, audit->loops, audit->dead_ends);
	else if (fault.size > 0)
		ft_print(out, "KO %v\n", fault);
	else
		ft_print(out, "OK path=%l loops=%l dead-ends=%l\n", audit->path,
			audit->loops, audit->dead_ends);
}

/* A file that cannot be read is KO too: writing it is the project's task. */
int	audit_input(t_io *io, const t_options *options)
{
	t_audit	audit;
	t_hex	hex;

	if (hex_read(&hex, io))
		audit_hex(&audit, &io->pool, &hex);
	else
	{
		ft_writer_open(&audit.fault, &io->pool, FT_KEEP);
		ft_put(&audit.fault, ft_refusal(io));
		io->error.size = 0;
	}
	print_audit(&io->out, &audit, options->given[OPT_JSON]);
	if (audit.fault.size > 0)
		return (STATUS_REFUSED);
	return (STATUS_DONE);
}
