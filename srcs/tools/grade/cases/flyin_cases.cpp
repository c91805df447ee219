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
static const t_case_row	g_cases[] = {
{"flyin/invalid/no-drone-count", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"the first line gives the number of drones", NULL},
{"flyin/invalid/zero-drones", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"the number of drones is positive", NULL},
{"flyin/invalid/negative-drones", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"the number of drones is positive", NULL},
{"flyin/invalid/no-start", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL, ONE_OF_EACH,
	NULL},
{"flyin/invalid/no-end", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL, ONE_OF_EACH, NULL},
{"flyin/invalid/two-starts", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL, ONE_OF_EACH,
	NULL},
{"flyin/invalid/two-ends", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL, ONE_OF_EACH,
	NULL},
{"flyin/invalid/zone-twice", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"each zone has a name of its own", NULL},
{"flyin/invalid/fractional-coordinate", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a zone has two integer coordinates", NULL},
{"flyin/invalid/missing-coordinate", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a zone has two integer coordinates", NULL},
{"flyin/invalid/dash-in-name", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a name has no dash", NULL},
{"flyin/invalid/unknown-zone", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a connection joins zones that are already defined", NULL},
{"flyin/invalid/zone-after-its-connection", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a connection joins zones that are already defined", NULL},
{"flyin/invalid/connection-twice", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"no connection is given twice, in either order", NULL},
{"flyin/invalid/bracket-not-closed", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a block of tags is well formed", NULL},
{"flyin/invalid/unknown-zone-type", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a zone is normal, priority, restricted or blocked", NULL},
{"flyin/invalid/zero-zone-capacity", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a capacity is positive", NULL},
{"flyin/invalid/zero-link-capacity", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a capacity is positive", NULL},
{"flyin/invalid/stray-line", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"any other line is an error", NULL},
{"flyin/invalid/no-route", KIND_SAMPLE, TOPIC_ERRORS, AT_ALL,
	"a map without a route is an error", NULL},
{"flyin/invalid/misspelt-tag", KIND_SAMPLE, TOPIC_ERRORS, AT_NONE, NULL,
	"one edition of the school's own maps has this tag"},
{"flyin/invalid/tag-twice", KIND_SAMPLE, TOPIC_ERRORS, AT_NONE, NULL,
	"the subject does not speak of a tag given twice"},
{"flyin/invalid/connection-to-itself", KIND_SAMPLE, TOPIC_ERRORS, AT_NONE, NULL,
	"the subject does not speak of such a connection"},
{"flyin/invalid/blocked-start", KIND_SAMPLE, TOPIC_ERRORS, AT_NONE, NULL,
	"the subject forbids only entering a blocked zone"},
{"flyin/valid/comments-and-tags", KIND_SAMPLE, TOPIC_COMMENTS, AT_ALL,
	"comments are ignored, and tags come in any order", NULL},
{"flyin/valid/corridor", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"a zone holds one drone, unless it says otherwise", NULL},
{"flyin/valid/blocked", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"no drone enters a blocked zone", NULL},
{"flyin/valid/priority", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"a priority zone takes one turn to enter", NULL},
{"flyin/valid/mast", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"a restricted zone takes two turns to enter", NULL},
{"flyin/valid/wide-zone-narrow-link", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"a connection has a capacity of its own", NULL},
{"flyin/valid/negative-coordinates", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"coordinates are integers", NULL},
{"flyin/valid/single-drone", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"any number of drones is handled", NULL},
{"flyin/valid/huge-capacities", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	"a capacity is any positive integer", NULL},
{"flyin/valid/short-route-blocks-two", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	FEWEST_TURNS, NULL},
{"flyin/valid/restricted-pays-for-many", KIND_SAMPLE, TOPIC_TURNS, AT_ALL,
	FEWEST_TURNS, NULL},
{"flyin/valid/terminals-hold-any-number", KIND_SAMPLE, TOPIC_TURNS, AT_NONE,
	NULL, "only newer subjects ignore max_drones on the start and the end"},
{"flyin-easy", KIND_FLYIN_EASY, TOPIC_TURNS, AT_ALL, FEWEST_TURNS, NULL},
{"flyin-medium", KIND_FLYIN_MEDIUM, TOPIC_TURNS, AT_ALL, FEWEST_TURNS, NULL},
{"flyin-hard", KIND_FLYIN_HARD, TOPIC_TURNS, AT_ALL, FEWEST_TURNS, NULL},
{"flyin-challenger", KIND_FLYIN_CHALLENGER, TOPIC_TURNS, AT_NONE,
	NULL, "the subject calls the challenger optional"},
{"flyin", KIND_FLYIN, TOPIC_TURNS, AT_ALL, FEWEST_TURNS, NULL},
{"flyin-trap", KIND_FLYIN_TRAP, TOPIC_TURNS, AT_ALL, FEWEST_TURNS, NULL},
{"flyin-big", KIND_FLYIN_BIG, TOPIC_TURNS, AT_NONE, NULL,
	"it is far larger than any of the school's maps"},
{NULL, KIND_SAMPLE, TOPIC_COUNT, AT_NONE, NULL, NULL}
};

const t_case_row	*flyin_cases(void)
{
	return (g_cases);
}
