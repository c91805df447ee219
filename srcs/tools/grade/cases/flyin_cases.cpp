/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   flyin_cases.cpp                                    :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 12:01:49 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 12:01:49 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "cases.h"

#define FEWEST_TURNS "the drones arrive in as few turns as possible"
#define ONE_OF_EACH "a map has exactly one start and one end"

/* From the subject of Fly-in: its rules for the parser, and for movement. */
static const t_case_row			g_samples[] = {
{"flyin/invalid/no-drone-count", TOPIC_ERRORS, AT_ALL,
	"the first line gives the number of drones",
	NULL},
{"flyin/invalid/zero-drones", TOPIC_ERRORS, AT_ALL,
	"the number of drones is positive",
	NULL},
{"flyin/invalid/negative-drones", TOPIC_ERRORS, AT_ALL,
	"the number of drones is positive",
	NULL},
{"flyin/invalid/no-start", TOPIC_ERRORS, AT_ALL,
	ONE_OF_EACH,
	NULL},
{"flyin/invalid/no-end", TOPIC_ERRORS, AT_ALL,
	ONE_OF_EACH,
	NULL},
{"flyin/invalid/two-starts", TOPIC_ERRORS, AT_ALL,
	ONE_OF_EACH,
	NULL},
{"flyin/invalid/two-ends", TOPIC_ERRORS, AT_ALL,
	ONE_OF_EACH,
	NULL},
{"flyin/invalid/zone-twice", TOPIC_ERRORS, AT_ALL,
	"each zone has a name of its own",
	NULL},
{"flyin/invalid/fractional-coordinate", TOPIC_ERRORS, AT_ALL,
	"a zone has two integer coordinates",
	NULL},
{"flyin/invalid/missing-coordinate", TOPIC_ERRORS, AT_ALL,
	"a zone has two integer coordinates",
	NULL},
{"flyin/invalid/dash-in-name", TOPIC_ERRORS, AT_ALL,
	"a name has no dash",
	NULL},
{"flyin/invalid/unknown-zone", TOPIC_ERRORS, AT_ALL,
	"a connection joins zones that are already defined",
	NULL},
{"flyin/invalid/zone-after-its-connection", TOPIC_ERRORS, AT_ALL,
	"a connection joins zones that are already defined",
	NULL},
{"flyin/invalid/connection-twice", TOPIC_ERRORS, AT_ALL,
	"no connection is given twice, in either order",
	NULL},
{"flyin/invalid/bracket-not-closed", TOPIC_ERRORS, AT_ALL,
	"a block of tags is well formed",
	NULL},
{"flyin/invalid/unknown-zone-type", TOPIC_ERRORS, AT_ALL,
	"a zone is normal, priority, restricted or blocked",
	NULL},
{"flyin/invalid/zero-zone-capacity", TOPIC_ERRORS, AT_ALL,
	"a capacity is positive",
	NULL},
{"flyin/invalid/zero-link-capacity", TOPIC_ERRORS, AT_ALL,
	"a capacity is positive",
	NULL},
{"flyin/invalid/stray-line", TOPIC_ERRORS, AT_ALL,
	"any other line is an error",
	NULL},
{"flyin/invalid/no-route", TOPIC_ERRORS, AT_ALL,
	"a map without a route is an error",
	NULL},
{"flyin/invalid/misspelt-tag", TOPIC_ERRORS, AT_NONE,
	NULL,
	"one edition of the school's own maps has this tag"},
{"flyin/invalid/tag-twice", TOPIC_ERRORS, AT_NONE,
	NULL,
	"the subject does not speak of a tag given twice"},
{"flyin/invalid/connection-to-itself", TOPIC_ERRORS, AT_NONE,
	NULL,
	"the subject does not speak of such a connection"},
{"flyin/invalid/blocked-start", TOPIC_ERRORS, AT_NONE,
	NULL,
	"the subject forbids only entering a blocked zone"},
{"flyin/valid/comments-and-tags", TOPIC_COMMENTS, AT_ALL,
	"comments are ignored, and tags come in any order",
	NULL},
{"flyin/valid/corridor", TOPIC_TURNS, AT_ALL,
	"a zone holds one drone, unless it says otherwise",
	NULL},
{"flyin/valid/blocked", TOPIC_TURNS, AT_ALL,
	"no drone enters a blocked zone",
	NULL},
{"flyin/valid/priority", TOPIC_TURNS, AT_ALL,
	"a priority zone takes one turn to enter",
	NULL},
{"flyin/valid/mast", TOPIC_TURNS, AT_ALL,
	"a restricted zone takes two turns to enter",
	NULL},
{"flyin/valid/wide-zone-narrow-link", TOPIC_TURNS, AT_ALL,
	"a connection has a capacity of its own",
	NULL},
{"flyin/valid/short-route-blocks-two", TOPIC_TURNS, AT_ALL,
	FEWEST_TURNS,
	NULL},
{"flyin/valid/restricted-pays-for-many", TOPIC_TURNS, AT_ALL,
	FEWEST_TURNS,
	NULL},
{"flyin/valid/terminals-hold-any-number", TOPIC_TURNS, AT_NONE,
	NULL,
	"only newer subjects ignore max_drones on the start and the end"},
{NULL, TOPIC_COUNT, AT_NONE, NULL, NULL}
};

static const t_generated_row	g_generated[] = {
{KIND_FLYIN, {"flyin", TOPIC_TURNS, AT_ALL,
	FEWEST_TURNS,
	NULL}},
{KIND_FLYIN_TRAP, {"flyin-trap", TOPIC_TURNS, AT_ALL,
	FEWEST_TURNS,
	NULL}},
{KIND_FLYIN_BIG, {"flyin-big", TOPIC_TURNS, AT_NONE,
	NULL,
	"it is far larger than any of the school's maps"}},
{KIND_MAZE, {NULL, TOPIC_COUNT, AT_NONE, NULL, NULL}}
};

const t_case_row	*flyin_samples(void)
{
	return (g_samples);
}

const t_generated_row	*flyin_generated(void)
{
	return (g_generated);
}
