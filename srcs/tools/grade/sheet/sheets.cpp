/* ************************************************************************** */
/*                                                                            */
/*                                                        :::      ::::::::   */
/*   sheets.cpp                                         :+:      :+:    :+:   */
/*                                                    +:+ +:+         +:+     */
/*   By: lem-in                                     +#+  +:+       +#+        */
/*                                                +#+#+#+#+#+   +#+           */
/*   Created: 2026/12/25 06:02:27 by lem-in            #+#    #+#             */
/*   Updated: 2026/12/25 06:02:27 by lem-in           ###   ########.fr       */
/*                                                                            */
/* ************************************************************************** */

#include "sheet.h"

#define A_QUARTER_MORE "A map takes at most a quarter more turns than it must"

/* One section looks at the echo, so that the others need not fail for it. */
static const t_section	g_42[] = {
{"Missing information", "invalid/empty invalid/no-rooms invalid/no-ant-count "
	"invalid/zero-ants invalid/no-start invalid/no-end", OWN_INVALID,
	WEIGHT_MANDATORY, BAR_NONE, 1 << FLAW_MESSAGE, 0,
	"A map with no rooms, ants, start or end gets no moves"},
{"Comments and commands", "valid/plain-comments valid/unknown-command", NULL,
	WEIGHT_MANDATORY, BAR_NONE, 1 << FLAW_ECHO, 0,
	"Comments and unknown commands are accepted"},
{"No possible solution", "invalid/no-links invalid/no-route", NULL,
	WEIGHT_MANDATORY, BAR_NONE, 1 << FLAW_MESSAGE, 0,
	"A map with no route gets no moves"},
{"Output format", "valid/corridor valid/plain-comments", OWN_VALID,
	WEIGHT_MANDATORY, BAR_NONE, 0, 0,
	"The map is printed with its comments, and then a line of moves a turn"},
{"Path validity", "valid/numbered-rooms valid/dead-ends-and-islands "
	"valid/bottleneck valid/uneven-routes "
	"valid/shortest-route-blocks-two", OWN_OTHERS,
	WEIGHT_MANDATORY, BAR_NONE, 1 << FLAW_ECHO, 0,
	"Every move is legal, and every ant reaches the end"},
{"Flow management", "flow-one flow-ten flow-thousand", "flow",
	WEIGHT_MANDATORY, BAR_THREE_MORE, 1 << FLAW_ECHO, 0,
	"A flow map takes at most 3 turns more than it must"},
{"Time", "big big-superposition", "big", WEIGHT_TIME, BAR_NONE,
	1 << FLAW_ECHO, 15, "A big map is solved within 15 seconds"},
{"Accuracy", "big-superposition", "superposition", WEIGHT_ACCURACY, BAR_NONE,
	1 << FLAW_ECHO, 0, "Routes that overlap cost few turns"},
{NULL, NULL, NULL, WEIGHT_BONUS, BAR_NONE, 0, 0, NULL}
};

/* Its examples are the school's own, so these are maps of the same kinds. */
static const t_section	g_01edu[] = {
{"Examples", "valid/corridor valid/shortest-route-blocks-two valid/bottleneck "
	"valid/uneven-routes valid/plain-comments valid/direct-tunnel", OWN_VALID,
	WEIGHT_MANDATORY, BAR_OPTIMAL, 0, 0,
	"The map is printed, and then the quickest way"},
{"Bad examples", "invalid/zero-ants valid/repeated-and-self-links", NULL,
	WEIGHT_MANDATORY, BAR_NONE, 0, 0,
	"No ants, and a link to itself, get \"ERROR: invalid data format\""},
{"Many ants", "valid/thousand-ants", NULL, WEIGHT_MANDATORY, BAR_NONE, 0, 150,
	"A thousand ants take under two and a half minutes"},
{"Rooms and tunnels", "valid/direct-tunnel valid/numbered-rooms "
	"valid/dead-ends-and-islands", NULL,
	WEIGHT_MANDATORY, BAR_NONE, 0, 0,
	"A room holds one ant, and a tunnel is used once a turn"},
{"Error cases", "invalid/no-start invalid/no-end invalid/no-route "
	"invalid/room-twice invalid/unknown-room invalid/fractional-coordinate",
	OWN_INVALID, WEIGHT_MANDATORY, BAR_NONE, 1 << FLAW_WORDING, 0,
	"Every error gets a message"},
{NULL, NULL, NULL, WEIGHT_BONUS, BAR_NONE, 0, 0, NULL}
};

static const t_section	g_flyin[] = {
{"Bad input", "flyin/invalid/stray-line flyin/invalid/missing-coordinate "
	"flyin/invalid/unknown-zone-type flyin/invalid/zero-zone-capacity "
	"flyin/invalid/zero-link-capacity flyin/invalid/no-start "
	"flyin/invalid/no-end flyin/invalid/two-starts flyin/invalid/two-ends "
	"flyin/invalid/zone-twice flyin/invalid/connection-twice "
	"flyin/invalid/unknown-zone flyin/invalid/no-route", OWN_INVALID,
	WEIGHT_MANDATORY, BAR_NONE, 0, 0, "Bad input gets a message, and no moves"},
{"Movement", "flyin/valid/corridor flyin/valid/blocked flyin/valid/priority "
	"flyin/valid/mast flyin/valid/wide-zone-narrow-link "
	"flyin/valid/negative-coordinates", NULL, WEIGHT_MANDATORY, BAR_NONE, 0, 0,
	"Every move keeps to the zones' kinds and to the capacities"},
{"Easy maps", "flyin-easy flyin/valid/single-drone", "easy", WEIGHT_MANDATORY,
	BAR_QUARTER_MORE, 0, 0, A_QUARTER_MORE},
{"Medium maps", "flyin-medium flyin/valid/huge-capacities", "medium",
	WEIGHT_MANDATORY, BAR_QUARTER_MORE, 0, 0, A_QUARTER_MORE},
{"Hard maps", "flyin-hard", "hard", WEIGHT_MANDATORY, BAR_QUARTER_MORE, 0, 0,
	A_QUARTER_MORE},
{"Other maps", "", OWN_OTHERS, WEIGHT_MANDATORY, BAR_QUARTER_MORE, 0, 0,
	A_QUARTER_MORE},
{"Challenger", "flyin-challenger", "challenger", WEIGHT_MANDATORY, BAR_NONE,
	1 << FLAW_TIMEOUT | 1 << FLAW_REFUSES_VALID, 0,
	"The challenger may be left unsolved, but not with a crash or a foul"},
{"Bonus", "flyin-easy flyin-medium flyin-hard flyin-challenger "
	"flyin/valid/single-drone flyin/valid/huge-capacities", OWN_VALID,
	WEIGHT_BONUS, BAR_OPTIMAL, 0, 0, "Every map takes the fewest turns"},
{NULL, NULL, NULL, WEIGHT_BONUS, BAR_NONE, 0, 0, NULL}
};

static const t_section	g_a_maze_ing[] = {
{"Bad configurations", "a-maze-ing/invalid/missing-file "
	"a-maze-ing/invalid/no-width a-maze-ing/invalid/no-exit "
	"a-maze-ing/invalid/width-in-words a-maze-ing/invalid/negative-height "
	"a-maze-ing/invalid/perfect-maybe a-maze-ing/invalid/entry-of-one-number "
	"a-maze-ing/invalid/negative-entry a-maze-ing/invalid/exit-outside "
	"a-maze-ing/invalid/equal-ends", OWN_INVALID, WEIGHT_MANDATORY, BAR_NONE,
	0, 0, "A bad configuration gets a message, and no crash and no maze"},
{"Perfect mazes", "a-maze-ing/valid/perfect perfect", NULL, WEIGHT_MANDATORY,
	BAR_NONE, 0, 0, "The file is a valid maze with a 42, and has no loop"},
{"Playable mazes", "a-maze-ing/valid/playable playable", NULL,
	WEIGHT_MANDATORY, BAR_NONE, 0, 0, "The file is a valid maze with a 42, two "
	"loops or more and at most two dead ends"},
{"Seed", "a-maze-ing/valid/same-seed", NULL, WEIGHT_MANDATORY, BAR_NONE, 0, 0,
	"One seed gives one maze"},
{"Other mazes", "", OWN_VALID, WEIGHT_MANDATORY, BAR_NONE, 0, 0,
	"The file is a valid maze for its configuration"},
{"Bonus", "a-maze-ing/valid/playable playable", OWN_VALID, WEIGHT_BONUS,
	BAR_NO_DEAD_END, 0, 0, "A playable maze has no dead end"},
{NULL, NULL, NULL, WEIGHT_BONUS, BAR_NONE, 0, 0, NULL}
};

const t_section	*sheet_of_42(void)
{
	return (g_42);
}

const t_section	*sheet_of_01edu(void)
{
	return (g_01edu);
}

const t_section	*sheet_of_flyin(void)
{
	return (g_flyin);
}

const t_section	*sheet_of_a_maze_ing(void)
{
	return (g_a_maze_ing);
}
