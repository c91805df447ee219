/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   repeat.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "report.h"

static void	write_solver_command(t_writer *out, const t_diagnosis *diagnosis,
	const t_grader *grader)
{
	char	**words;

	if (diagnosis->grade->ran_valgrind)
		ft_print(out, "valgrind --leak-check=full ");
	words = words_with_files(grader->pool, grader->solver.words,
			diagnosis->map_path, text_of(grader->pool, "answer.txt"));
	put_shell_words(out, words, words_count(words));
	if (grades_mazes(grader))
		return ;
	ft_print(out, " < ");
	put_shell_word(out, diagnosis->map_path);
}

/* One runs the solver on the map; the other grades this case alone. */
void	write_commands(t_diagnosis *diagnosis, const t_grader *grader)
{
	t_writer	*out;
	char		**words;

	ft_writer_open(&diagnosis->solver_command, grader->pool, FT_KEEP);
	write_solver_command(&diagnosis->solver_command, diagnosis, grader);
	out = &diagnosis->grader_command;
	ft_writer_open(out, grader->pool, FT_KEEP);
	put_shell_words(out, grader->words, grader->option_words);
	if (!ft_is(grader->options.text[OPT_ONLY], diagnosis->test.name))
	{
		ft_print(out, " --only ");
		put_shell_word(out, diagnosis->test.name);
	}
	ft_put_char(out, ' ');
	words = grader->words + grader->option_words;
	put_shell_words(out, words, words_count(words));
}
