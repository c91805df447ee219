// The one checker's rules at their edges, and on colonies that the model holds but no map can describe.
#include "verify/rules.h"

#include <utility>

#include "core/print.h"
#include "extensions/solvers.h"
#include "modules.hpp"
#include "process.hpp"
#include "verify/proof.h"
#include "verify/rules/replay.h"

using std::to_string;

namespace {

// A colony that a test may change before a run is played on it.
struct Playground : LoadedMap {
    using LoadedMap::LoadedMap;

    bool holds_links = false;
    t_log log{};
    t_score score{};
    size_t watched_rooms = 0;

    int32_t room(const char *name) const { return names_find(map.colony.names, ft_string(name)); }

    void set_transit(const char *from, const char *to, int32_t turns) {
        t_tunnel_tags *tags = tunnel_tags(&map.colony, colony_way(&map.colony, room(from), room(to)).resource);
        tags->transit[0] = tags->transit[1] = turns;
    }

    // In ascending order of rooms.
    void set_cycle(const char *name, const char *digits) {
        const int32_t rooms = std::exchange(map.colony.rooms, room(name));
        colony_add_cycle(&map.colony, &pool, ft_string(digits));
        map.colony.rooms = rooms;
    }

    // The foul, or the turns and the moves of a legal run.
    std::string play(const std::string &moves) {
        t_error error;
        t_checker checker;
        error_open(&error, &pool);
        checker_open(&checker, &pool, &map, &error);
        checker.holds_links = holds_links;
        log = {log.limit, 0, {}};
        score = {0, 0, {0, 0, NO_ROOM}, 0};
        t_replay *replay = replay_new(&checker, &score, &log);
        t_reader text = reader_of(moves);
        t_move_reader reader{&text, checker.ant_letter, false, false, false, 0};
        t_token token;
        do moves_next(&reader, &token);
        while (token.kind != TOKEN_END && replay_token(replay, &token));
        const bool is_legal = token.kind == TOKEN_END && replay_finish(replay);
        watched_rooms = replay->watched.count;
        return is_legal ? "turns=" + to_string(score.turns) + " moves=" + to_string(score.moves) : text_of(error.words);
    }

    std::string logged() const {
        std::string entries;
        for (size_t at = 0; at < log.entries.count; ++at) entries += to_string(log.entries.at[at]) + " ";
        return entries;
    }
};

const char kYard[] = "nb_drones: 3\nstart_hub: s 0 0\nhub: a 1 0 [max_drones=2]\nend_hub: e 2 0\n"
                     "connection: s-a [max_link_capacity=2]\nconnection: a-e [max_link_capacity=3]\n";

std::string echo_verdict(const std::string &echo, const std::string &true_map) {
    Conditions conditions;
    conditions.descriptor_3 = true_map;
    return lem_in("check --map-fd 3", echo, conditions).out;
}

}  // namespace

TEST(a_tunnel_of_three_turns_is_left_in_the_third) {
    Playground yard(kYard);
    yard.set_transit("s", "a", 3);
    CHECK_EQ(yard.play("D1-s-a D2-s-a\nD3-s-a\nD1-a D2-a\nD1-e D2-e D3-a\nD3-e\n"), "turns=5 moves=9");
    CHECK_EQ(yard.play("D1-a\n").rfind("turn 1: D1 enters the restricted zone \"a\" in one turn", 0), 0U);
    CHECK_EQ(yard.play("D1-s-a\nD1-a\n"), "turn 2: D1 lands in \"a\" before turn 3");
    CHECK_EQ(yard.play("D1-s-a\nD2-s-a\nD1-a D2-a\n"), "turn 3: D2 lands in \"a\" before turn 4");
    CHECK_EQ(yard.play("D1-s-a\n#wait\n#wait\nD1-a\n"), "turn 3: D1 waits on the connection to \"a\", and must land there in this turn");
    CHECK_EQ(yard.play("D1-s-a\n#wait\nD1-e\n"), "turn 3: D1 is in flight to \"a\", and must land there in this turn");
    CHECK_EQ(yard.play("D1-s-a\n#wait\n"), "turn 2: D1 is left behind in flight to \"a\"; 0 of 3 drones reached the end");
    CHECK_EQ(yard.play("D1-s-a D2-s-a\nD3-s-a\nD1-a D2-a\nD3-a\n"), "turn 4: D3 makes 3 drones in the zone \"a\", which holds 2");
}

TEST(a_plan_through_a_tunnel_of_three_turns_is_printed_legal_and_proved) {
    Playground yard(kYard);
    yard.set_transit("s", "a", 3);
    t_plan plan;
    t_plan_goal goal = plan_default_goal();
    goal.wants_tolls = true;
    CHECK(plan_make(&plan, &yard.pool, &yard.map.colony, goal));
    t_writer out;
    ft_writer_open(&out, &yard.pool, FT_KEEP);
    const t_printer printer = printer_to(&out, &yard.map.colony, 'D');
    print_plan(&printer, &plan);
    CHECK_EQ(text_of(out), "D1-s-a D2-s-a\nD3-s-a\nD1-a D2-a\nD1-e D2-e D3-a\nD3-e\n");
    CHECK_EQ(yard.play(text_of(out)), "turns=5 moves=9");
    t_checker checker;
    checker_open(&checker, &yard.pool, &yard.map, &yard.map.error);
    CHECK(check_proof(&checker, &plan.tolls, 5));
    CHECK(!check_proof(&checker, &plan.tolls, 6));
}

TEST(an_ant_still_in_flight_is_not_blamed_for_a_full_room) {
    Playground yard(kYard);
    yard.map.colony.ants = 4;
    yard.set_transit("s", "a", 2);
    CHECK_EQ(yard.play("D1-s-a D2-s-a\nD1-a D2-a D3-s-a\nD3-a D4-s-a\n"), "turn 3: D3 makes 3 drones in the zone \"a\", which holds 2");
}

TEST(a_held_tunnel_is_filled_for_the_whole_flight) {
    Playground yard(kYard);
    yard.set_transit("s", "a", 3);
    const std::string full = "D3 is one drone too many on the connection from \"s\" to \"a\", which carries 2";
    CHECK_EQ(yard.play("D1-s-a D2-s-a D3-s-a\n"), "turn 1: " + full);
    yard.holds_links = true;
    CHECK_EQ(yard.play("D1-s-a D2-s-a\nD3-s-a\n"), "turn 2: " + full + ", counting those that land from it");
    CHECK_EQ(yard.play("D1-s-a D2-s-a\n#wait\nD1-a D2-a D3-s-a\n"), "turn 3: " + full + ", counting those that land from it");
    CHECK_EQ(yard.play("D1-s-a D2-s-a\n#wait\nD1-a D2-a\nD1-e D2-e D3-s-a\n#wait\nD3-a\nD3-e\n"), "turns=7 moves=9");
}

TEST(capacities_and_walls_hold_together) {
    Playground yard(kYard);
    yard.set_cycle("a", "0001");
    CHECK_EQ(yard.play("D1-a D2-a\nD1-e D2-e D3-a\nD3-e\n"), "turns=3 moves=6");
    CHECK_EQ(yard.play("D1-a D2-a\nD3-a\n"), "turn 2: D3 makes 3 drones in the zone \"a\", which holds 2");
    CHECK_EQ(yard.play("D1-a D2-a\n#wait\nD1-e\n"), "turn 3: D2 stays in \"a\", which is walled");
    CHECK_EQ(yard.play("D1-a\nD1-e\nD2-a\n"), "turn 3: D2 enters \"a\", which is walled");
    CHECK_EQ(yard.play("D1-a\nD1-e\n#wait\nD2-a\n#wait\n#wait\n#wait\n"), "turn 7: D2 stays in \"a\", which is walled");
}

TEST(a_room_with_walls_is_watched_once_however_many_ants_enter) {
    Playground yard(kYard);
    yard.set_cycle("a", "0");
    CHECK_HAS(yard.play("D1-a D2-a\nD1-e D3-a\n"), "D2 is left behind in \"a\"");
    CHECK_EQ(yard.watched_rooms, 1U);
}

TEST(a_flight_meets_the_walls_of_the_turn_in_which_it_lands) {
    Playground yard(kYard);
    yard.set_transit("s", "a", 3);
    yard.set_cycle("a", "0110011");
    yard.set_cycle("e", "0000001");
    CHECK_EQ(yard.play("D1-s-a D2-s-a\nD3-s-a\nD1-a D2-a\nD1-e D2-e D3-a\nD3-e\n#wait\n"), "turns=6 moves=9");
    CHECK_EQ(yard.play("#wait\n#wait\nD1-s-a\n"), "turn 3: D1 enters \"a\", which is walled");
}

TEST(a_tunnel_with_no_limit_keeps_the_other_rules) {
    Playground yard("nb_drones: 2\nstart_hub: s 0 0\nhub: a 1 0\nend_hub: e 2 0\n"
                    "connection: s-a [max_link_capacity=2147483647]\nconnection: s-e [max_link_capacity=2147483647]\n");
    CHECK_EQ(yard.play("D1-a D2-a\n"), "turn 1: D2 makes 2 drones in the zone \"a\", which holds 1");
    CHECK_EQ(yard.play("D1-e\nD1-s\n"), "turn 2: D1 leaves the end for \"s\"");
    yard.set_transit("s", "e", 2);
    CHECK_EQ(yard.play("D1-s-e D2-s-e\nD1-e D2-e\n"), "turns=2 moves=4");
}

TEST(a_foul_is_also_told_in_numbers) {
    Playground yard(kYard);
    const std::pair<const char *, std::vector<int64_t>> fouls[] = {
        {"D1-a\nD2-e\n", {2, 2, 2}}, {"D1-a\nD1-e D2-a\n", {3, 2, 1}}, {"D1-a\nD4-a\n", {2, 0, 1}}, {"oops\n", {1, 0, NO_ROOM}}};
    for (const auto &[moves, wanted] : fouls) {
        const Context context(yard.play(moves));
        CHECK(std::vector<int64_t>({yard.score.foul.turn, yard.score.foul.ant, yard.score.foul.room}) == wanted);
    }
}

TEST(output_that_idles_is_a_foul_of_its_own_and_no_stray_text) {
    LoadedMap loaded(kYard);
    t_checker checker;
    t_log log{};
    t_token token{};
    token.kind = TOKEN_IDLE;
    checker_open(&checker, &loaded.pool, &loaded.map, &loaded.map.error);
    t_score score{};
    CHECK(!replay_token(replay_new(&checker, &score, &log), &token));
    CHECK_EQ(loaded.map.error.kind, ERROR_INVALID);
    CHECK_EQ(text_of(loaded.map.error.words), "turn 1: the output goes on for 64 MiB without a move, which is the limit");
}

TEST(the_log_stops_one_entry_past_its_limit) {
    Playground yard(kYard);
    const std::pair<size_t, const char *> logs[] = {{0, ""}, {1, "1 1 "}, {4, "1 1 0 1 2 "}, {99, "1 1 0 1 2 2 1 0 "}};
    for (const auto &[limit, entries] : logs) {
        yard.log.limit = limit;
        yard.play("D1-a\nD1-e D2-a\n");
        CHECK_EQ(yard.logged(), entries);
    }
}

// Positions are kept in pages of 4096 ants.
TEST(placed_ants_keep_their_rooms_across_pages) {
    const int ants = 4097;
    std::string map = to_string(ants) + "\n##end\ne 0 0\n", links, moves;
    for (int ant = 1; ant <= ants; ++ant) {
        map += "##ant\nr" + to_string(ant) + " 0 0\n";
        links += "e-r" + to_string(ant) + "\n";
        moves += " L" + to_string(ant) + "-e";
    }
    Playground field(map + links);
    CHECK_EQ(field.play(moves), "turns=1 moves=4097");
    CHECK_EQ(field.play("L4097-r1"), "turn 1: L4097 has no tunnel from \"r4097\" to \"r1\"");
    CHECK_EQ(field.play("L4097-e L4096-r1"), "turn 1: L4096 has no tunnel from \"r4096\" to \"r1\"");
}

TEST(a_forged_echo_is_caught_in_each_field) {
    const std::string links = "a-b\nb-c\n", ends = "the map goes from \"a\" to \"c\"", marks = "has other ##ant or ##goal commands in the map";
    const std::string still = "1\n##start\na 0 0\nb 1 0\n##end\nc 2 0\n", goal = "1\n##start\na 0 0\nb 1 0\n##goal\nc 2 0\n";
    const std::string placed = "1\n##ant\na 0 0\nb 1 0\n##end\nc 2 0\n", both = "1\n##ant\na 0 0\nb 1 0\n##goal\nc 2 0\n";
    const std::string forgeries[][3] = {
        {still, "1\n##start\na 9 0\nb 1 0\n##end\nc 2 0\n", "\"a\" has other coordinates in the map"},
        {still, "1\na 0 0\n##start\nb 1 0\n##end\nc 2 0\n", ends},
        {still, "1\n##start\na 0 0\n##end\nb 1 0\nc 2 0\n", ends},
        {still, placed, "\"a\" " + marks},
        {still, goal, "\"c\" " + marks},
        {goal, "1\na 0 0\n##start\nb 1 0\n##goal\nc 2 0\n", "the map has its ##start or ##end on \"a\""},
        {placed, "1\n##ant\na 0 0\n##end\nb 1 0\nc 2 0\n", "the map has its ##start or ##end on \"c\""},
    };
    for (const auto &[map, echo, foul] : forgeries) CHECK_EQ(echo_verdict(echo + links, map + links), "KO echo: " + foul + "\n");
    for (const std::string &map : {still, goal, placed, both})
        CHECK_EQ(echo_verdict(map + links + "\nL1-b\nL1-c\n", map + links), "OK turns=2 moves=2 optimum=2\n");
    CHECK_EQ(echo_verdict(still + "b-c\n", still + links), "KO echo: the link from \"a\" to \"b\" is missing\n");
    CHECK_EQ(echo_verdict(still + "a-b\n", still + links), "KO echo: the link from \"b\" to \"c\" is missing\n");
}

TEST(a_link_missing_from_the_echo_is_named_where_it_is_its_rooms_first) {
    const std::string map = "1\n##start\na 0 0\n##end\nc 2 0\nb 1 0\na-b\n";
    CHECK_EQ(echo_verdict(map, map + "b-c\n"), "KO echo: the link from \"c\" to \"b\" is missing\n");
}
