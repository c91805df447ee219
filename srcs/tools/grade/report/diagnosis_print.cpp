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

#include "report.h"

#define MOST_LINES 26
#define LINE_WIDTH 200

/* The first lines of a text, indented and made harmless. */
void	put_excerpt(t_writer *out, const char *heading, t_slice text)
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

	if (diagnosis->is_maze)
		ft_print(out, "  Configuration: ");
	else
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

/* The likely causes come last among the words, and are never cut off. */
static void	put_reasons(t_writer *out, const t_diagnosis *diagnosis)
{
	const t_explanation	*explanation = &diagnosis->replay.explanation;
	const t_slice		words = ft_written(&explanation->words);
	t_writer			drawing;

	put_excerpt(out, "Why:", ft_take(words, explanation->causes_at));
	put_excerpt(out, "What to look at:", ft_drop(words,
			explanation->causes_at));
	ft_writer_open(&drawing, diagnosis->grade->reason.pool, FT_KEEP);
	if (diagnosis->grade->audit.fault.size > 0)
		audit_draw(&diagnosis->grade->audit, &drawing);
	put_excerpt(out, "The maze:", ft_written(&drawing));
}

void	diagnosis_print(t_writer *out, const t_diagnosis *diagnosis)
{
	static const char	*labels[] = {"On that map:  ", "What is wrong:"};
	const t_grade		*grade = diagnosis->grade;

	ft_print(out, "\n%s, first on ", result_name(grade->flaw));
	ft_put_escaped(out, ft_string(diagnosis->test.name));
	ft_put_char(out, '\n');
	put_files(out, diagnosis);
	ft_print(out, "  %s %v\n", labels[diagnosis->is_maze],
		ft_written(&grade->reason));
	put_reasons(out, diagnosis);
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
