/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   command_generate.cpp                               :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:57:33 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:57:33 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "commands.h"

/* Writes a map, a maze or CHMAZE cases. */
int	command_generate(t_io *io, const t_options *options)
{
	const t_error	*error = NULL;
	t_recipe		recipe;

	if (!read_recipe(&recipe, io, options))
		return (STATUS_USAGE);
	if (recipe.kind == KIND_A_MAZE_ING || ft_is(options->text[OPT_FORMAT],
			"hex"))
		return (generate_hex(io, options, &recipe));
	report_seed(options, &recipe);
	if (recipe.kind == KIND_MAZE)
		generate_maze(&io->out, &io->pool, &recipe);
	else if (recipe.kind == KIND_CHMAZE)
		generate_cases(&io->out, &recipe);
	else
		error = generate_map(&io->out, &io->pool, &recipe);
	if (!error)
		return (STATUS_DONE);
	ft_refuse(io, "%v; ask for fewer --rooms or --ants", error_text(error));
	return (STATUS_USAGE);
}
