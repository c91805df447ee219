/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   diagnosis_print.cpp                                :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "diagnosis.h"

#define MOST_LINES 14
#define LINE_WIDTH 200
#define JSON_TEXT_SIZE 4096

/* The first lines of a text, indented and made harmless. */
static void	put_excerpt(t_writer *out, const char *heading, t_slice text)
{
	t_slice	line;
	int		lines;

	if (text.size > 0)
		ft_print(out, "  %s\n", heading);
	lines = 0;
	while (text.size > 0 && lines++ < MOST_LINES)
	{
		line = ft_next_line(&text);
		ft_print(out, "    ");
		ft_put_escaped(out, ft_take(line, LINE_WIDTH));
		if (line.size > LINE_WIDTH)
			ft_print(out, "...");
		ft_put_char(out, '\n');
	}
	if (text.size > 0)
		ft_print(out, "    ...\n");
}

static void	put_files(t_writer *out, const t_diagnosis *diagnosis)
{
	const t_colony	*colony = &diagnosis->replay.map.colony;
	const t_nouns	*nouns = dialect_nouns(&diagnosis->replay.map.dialect);

	ft_print(out, "  Smallest map:  ");
	put_shell_word(out, diagnosis->map_path);
	if (diagnosis->replay.has_map)
		ft_print(out, " (%n, %n, %n)", (int64_t)colony->rooms, nouns->room,
			(int64_t)colony->tunnels.count / 2, nouns->tunnel, colony->ants,
			nouns->ant);
	if (diagnosis->lacks_time)
		ft_print(out, "\n  Not shrunk:    lower --time-limit, or raise "
			"--shrink-time to many times that");
	if (diagnosis->page_path)
	{
		ft_print(out, "\n  Its replay:    ");
		put_shell_word(out, diagnosis->page_path);
	}
	ft_put_char(out, '\n');
}

void	diagnosis_print(t_writer *out, const t_diagnosis *diagnosis)
{
	const t_grade	*grade = diagnosis->grade;

	ft_print(out, "\n%s, first on ", result_name(grade->flaw));
	ft_put_escaped(out, ft_string(diagnosis->test.name));
	ft_put_char(out, '\n');
	put_files(out, diagnosis);
	ft_print(out, "  On that map:   %v\n", ft_written(&grade->reason));
	if (diagnosis->replay.explanation.is_given)
		put_excerpt(out, "Why:",
			ft_written(&diagnosis->replay.explanation.words));
	put_excerpt(out, "Standard error:", without_colours(grade->reason.pool,
			grade->run.err));
	ft_print(out, "  Run it:        %v\n  Grade again:   %v\n",
		ft_written(&diagnosis->solver_command),
		ft_written(&diagnosis->grader_command));
}

void	diagnosis_print_json(t_writer *out, const t_diagnosis *diagnosis)
{
	const t_grade	*grade = diagnosis->grade;

	ft_print(out,
		"{\"diagnosis\":%j,\"result\":\"%s\",\"reason\":%j,"
		"\"map\":%j,\"page\":", ft_string(diagnosis->test.name),
		result_name(grade->flaw), ft_written(&grade->reason),
		ft_string(diagnosis->map_path));
	if (diagnosis->page_path)
		ft_put_json(out, ft_string(diagnosis->page_path));
	else
		ft_print(out, "null");
	ft_print(out, ",\"stderr\":%j,\"run\":%j,\"repeat\":%j}\n",
		ft_take(grade->run.err, JSON_TEXT_SIZE),
		ft_written(&diagnosis->solver_command),
		ft_written(&diagnosis->grader_command));
}
