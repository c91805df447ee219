/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   maze_cases.cpp                                     :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

#define MANDATORY_KEYS "six keys are mandatory"
#define BAD_VALUE "a bad value gets a message"
#define INSIDE "the entry and the exit lie inside the maze"
#define PERFECT "with PERFECT=True the maze is valid, and has no loop"
#define PLAYABLE "with PERFECT=False it is valid, with loops and few dead ends"

/* From subject 2.2 of A-Maze-ing. */
static const t_case_row	g_cases[] = {
{"a-maze-ing/invalid/missing-file", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a file that is not found gets a message", NULL},
{"a-maze-ing/invalid/no-width", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	MANDATORY_KEYS, NULL},
{"a-maze-ing/invalid/no-exit", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	MANDATORY_KEYS, NULL},
{"a-maze-ing/invalid/width-in-words", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	BAD_VALUE, NULL},
{"a-maze-ing/invalid/negative-height", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	BAD_VALUE, NULL},
{"a-maze-ing/invalid/perfect-maybe", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	BAD_VALUE, NULL},
{"a-maze-ing/invalid/entry-of-one-number", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	BAD_VALUE, NULL},
{"a-maze-ing/invalid/negative-entry", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	INSIDE, NULL},
{"a-maze-ing/invalid/exit-outside", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	INSIDE, NULL},
{"a-maze-ing/invalid/equal-ends", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"the entry and the exit differ", NULL},
{"a-maze-ing/invalid/stray-line", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"bad syntax gets a message", NULL},
{"a-maze-ing/invalid/no-perfect", KIND_SAMPLE, TOPIC_ERRORS, AT_NONE,
	NULL, "the subject also speaks of a default for PERFECT"},
{"a-maze-ing/valid/perfect", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	PERFECT, NULL},
{"a-maze-ing/valid/playable", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	PLAYABLE, NULL},
{"a-maze-ing/valid/same-seed", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"a seed makes a maze reproducible", NULL},
{"a-maze-ing/valid/too-small-for-42", KIND_SAMPLE, TOPIC_TURNS, AT_NONE,
	NULL, "the subject asks for an error message, which may end the program"},
{PERFECT_CASES, KIND_A_MAZE_ING, TOPIC_TURNS, AT_ALL, PERFECT, NULL},
{"playable", KIND_A_MAZE_ING, TOPIC_TURNS, AT_ALL, PLAYABLE, NULL},
{NULL, KIND_SAMPLE, TOPIC_COUNT, AT_NONE, NULL, NULL}
};

const t_case_row	*maze_cases(void)
{
	return (g_cases);
}
