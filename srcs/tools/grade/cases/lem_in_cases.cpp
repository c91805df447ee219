/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   lem_in_cases.cpp                                   :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

#define FEWEST_TURNS "the ants arrive in as few turns as possible"
#define SHEET_TURNS "the sheet counts the turns on this kind of map"
#define PROMISED "the subject promises that this never occurs, or is silent"
#define ENDS_OR_FAILS "an invalid line may end the map, or be an error"
#define DASHES "no subject says that a name may hold a dash"
#define UNSIZED "the subject asks for no map of this size"

/*
** From the subjects of 42, 01-edu and Epitech, and from their evaluation
** sheets. The dialect decides whether a map is valid, whatever its folder.
*/
static const t_case_row	g_cases[] = {
{"invalid/empty", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a map without ants and rooms is an error", NULL},
{"invalid/no-rooms", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a map without rooms is an error", NULL},
{"invalid/no-ant-count", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a map without ants is an error", NULL},
{"invalid/zero-ants", KIND_SAMPLE, TOPIC_ERRORS, AT_01EDU | AT_AMAZED,
	"too few ants are an error",
	"with no ant to move, saying nothing may be right"},
{"invalid/negative-ants", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"the first line is a number of ants", NULL},
{"invalid/title-above-count", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"the first line is a number of ants", NULL},
{"invalid/too-many-ants", KIND_SAMPLE, TOPIC_ERRORS, AT_01EDU,
	"too many ants are an error", "the subject sets no limit on ants"},
{"invalid/no-start", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a map without ##start is an error", NULL},
{"invalid/no-end", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a map without ##end is an error", NULL},
{"invalid/start-in-capitals", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"##START is unknown, so the map has no start", NULL},
{"invalid/end-after-link", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"##end marks a room, and here none follows it", NULL},
{"invalid/no-links", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a map without a route is an error", NULL},
{"invalid/no-route", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a map without a route is an error", NULL},
{"invalid/two-starts", KIND_SAMPLE, TOPIC_ERRORS, AT_AMAZED,
	"a second start is an error", "a second ##start might replace the first"},
{"invalid/two-ends", KIND_SAMPLE, TOPIC_ERRORS, AT_AMAZED,
	"a second end is an error", "a second ##end might replace the first"},
{"invalid/start-without-room", KIND_SAMPLE, TOPIC_ERRORS, AT_NONE, NULL,
	"one room might be both the start and the end"},
{"invalid/start-before-count", KIND_SAMPLE, TOPIC_ERRORS, AT_NONE, NULL,
	"no subject shows a command before the ant count"},
{"invalid/room-twice", KIND_SAMPLE, TOPIC_ERRORS, AT_01EDU | AT_AMAZED,
	"two rooms with one name are an error",
	"the subject does not speak of a name given twice"},
{"valid/rooms-at-one-place", KIND_SAMPLE, TOPIC_ERRORS, AT_AMAZED,
	"two rooms at one place are an error",
	"the subject does not say whether rooms may share a place"},
{"invalid/missing-coordinate", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a room is a name and two coordinates", NULL},
{"invalid/fractional-coordinate", KIND_SAMPLE, TOPIC_ERRORS, AT_01EDU,
	"an invalid coordinate is an error", PROMISED},
{"invalid/huge-coordinate", KIND_SAMPLE, TOPIC_ERRORS, AT_NONE, NULL,
	"no subject limits the size of a coordinate"},
{"invalid/name-begins-with-L", KIND_SAMPLE, TOPIC_ERRORS, AT_01EDU,
	"no room begins with L", PROMISED},
{"invalid/space-in-name", KIND_SAMPLE, TOPIC_ERRORS, AT_01EDU,
	"a name has no spaces",
	"the subject does not say whether a name may hold a space"},
{"invalid/unknown-room", KIND_SAMPLE, TOPIC_ERRORS, AT_01EDU,
	"a link to an unknown room is an error", ENDS_OR_FAILS},
{"invalid/only-route-by-unknown-room", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a link joins two rooms of the map", NULL},
{"invalid/room-after-link", KIND_SAMPLE, TOPIC_ERRORS, AT_NONE, NULL,
	ENDS_OR_FAILS},
{"invalid/stray-line", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"an invalid line ends the map or is an error; no route is left", NULL},
{"invalid/link-splits-two-ways", KIND_SAMPLE, TOPIC_ERRORS, AT_NONE, NULL,
	DASHES},
{"valid/repeated-and-self-links", KIND_SAMPLE, TOPIC_ERRORS, AT_01EDU,
	"a link to itself, or given twice, is an error",
	"the subject does not speak of repeated links or self links"},
{"valid/plain-comments", KIND_SAMPLE, TOPIC_COMMENTS, AT_ALL,
	"a line that begins with # is a comment", NULL},
{"valid/unknown-command", KIND_SAMPLE, TOPIC_COMMENTS, AT_ALL,
	"an unknown command is ignored", NULL},
{"valid/comments", KIND_SAMPLE, TOPIC_COMMENTS, AT_NONE, NULL,
	"no subject shows a comment first, or after a command"},
{"invalid/comment-ends-a-line", KIND_SAMPLE, TOPIC_COMMENTS, AT_EPITECHS,
	"a comment may end a line",
	"only Epitech's subjects let a comment end a line"},
{"valid/corridor", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"a room holds one ant, and the ants follow each other", NULL},
{"valid/numbered-rooms", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"rooms may have any names, in any order", NULL},
{"valid/end-name-inside-another", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"rooms may have any names, in any order", NULL},
{"valid/dead-ends-and-islands", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"a map may have dead ends, and rooms that no route reaches", NULL},
{"valid/negative-coordinates", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"coordinates are integers", NULL},
{"valid/uneven-routes", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	FEWEST_TURNS, NULL},
{"valid/thousand-ants", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	FEWEST_TURNS, NULL},
{"valid/bottleneck", KIND_SAMPLE, TOPIC_TURNS, AT_ALL, FEWEST_TURNS, NULL},
{"valid/fewer-routes-win", KIND_SAMPLE, TOPIC_TURNS, AT_ALL, FEWEST_TURNS,
	NULL},
{"valid/shortest-route-blocks-two", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	FEWEST_TURNS, NULL},
{"valid/rerouting", KIND_SAMPLE, TOPIC_TURNS, AT_ALL, FEWEST_TURNS, NULL},
{"valid/direct-tunnel", KIND_SAMPLE, TOPIC_TURNS, AT_01EDU,
	"a tunnel is used once a turn, from the start to the end too",
	"solvers differ on how many ants a direct tunnel carries"},
{"valid/dashes-in-names", KIND_SAMPLE, TOPIC_TURNS, AT_NONE, NULL, DASHES},
{"valid/utf8-and-far-coordinates", KIND_SAMPLE, TOPIC_TURNS, AT_NONE, NULL,
	"no subject asks for a +, 64-bit numbers or non-ASCII names"},
{"flow-one", KIND_FLOW_ONE, TOPIC_TURNS, AT_42, SHEET_TURNS, UNSIZED},
{"flow-ten", KIND_FLOW_TEN, TOPIC_TURNS, AT_42, SHEET_TURNS, UNSIZED},
{"flow-thousand", KIND_FLOW_THOUSAND, TOPIC_TURNS, AT_42, SHEET_TURNS, UNSIZED},
{"big", KIND_BIG, TOPIC_TURNS, AT_42,
	"the ants arrive in as few turns as possible, and in good time", UNSIZED},
{"big-superposition", KIND_BIG_SUPERPOSITION, TOPIC_TURNS, AT_42, SHEET_TURNS,
	UNSIZED},
{"trap", KIND_TRAP, TOPIC_TURNS, AT_ALL, FEWEST_TURNS, NULL},
{"bridges", KIND_BRIDGES, TOPIC_TURNS, AT_NONE, NULL,
	"it has more routes than any of the school's maps"},
{"grid", KIND_GRID, TOPIC_TURNS, AT_NONE, NULL, "no school tests on a grid"},
{NULL, KIND_SAMPLE, TOPIC_COUNT, AT_NONE, NULL, NULL}
};

const t_case_row	*lem_in_cases(void)
{
	return (g_cases);
}
