// The rules and the proof of a network, as check holds a run to them.
#include "harness.hpp"
#include "process.hpp"

namespace {

const char kMap[] = "4\nhome 0 0 [ants=3]\nflat 0 1 [ants=1]\nhall 1 0 [capacity=2 closes=4]\nroof 2 0 [exit=1]\n"
                    "street 3 0 [exit closes=6]\nhome-hall [capacity=2]\nflat-hall [one-way]\nhall-street [capacity=2 turns=3]\n"
                    "home-roof [capacity=any]\n";
const char kRun[] = "L1-roof L2-hall L3-hall\nL2-hall-street L3-hall-street L4-hall\nL4-hall-street\nL2-street L3-street\nL4-street\n";

std::string verdict(const std::string &moves) { return lem_in("check", std::string(kMap) + "\n" + moves).out; }

std::string proof_verdict(const std::string &tolls) { return verdict(kRun + ("#proof\n" + tolls)); }

std::string changed(std::string text, const std::string &old, const std::string &fresh) {
    return text.replace(text.find(old), old.size(), fresh);
}

}  // namespace

TEST(each_foul_in_a_network_is_named) {
    CHECK_EQ(verdict(kRun), "OK turns=5 moves=10 optimum=5\n");
    const std::pair<const char *, const char *> fouls[] = {
        {"L1-roof L2-roof", "turn 1: L2 makes 2 ants in the exit \"roof\", which admits 1"},
        {"L1-roof\nL1-home", "turn 2: L1 leaves the exit \"roof\""},
        {"L1-hall L2-hall L3-hall", "turn 1: L3 is one ant too many on the tunnel from \"home\" to \"hall\", which carries 2"},
        {"L1-hall L2-hall L4-hall", "turn 1: L4 makes 3 ants in the room \"hall\", which holds 2"},
        {"L1-hall\nL1-flat", "turn 2: L1 goes from \"hall\" to \"flat\", against a one-way tunnel"},
        {"L4-home", "turn 1: L4 has no tunnel from \"flat\" to \"home\""},
        {"L1-home->hall", "turn 1: L1 enters unknown room"},
        {"L1-home-hall", "turn 1: L1 stops in the tunnel from \"home\" to \"hall\", which takes one turn"},
        {"L1-hall\nL1-street", "turn 2: L1 goes from \"hall\" to \"street\" in one turn, where the tunnel takes 3"},
        {"L1-hall\nL1-hall-street\nL1-street", "turn 3: L1 lands in \"street\" before turn 4"},
        {"L1-hall L2-hall\nL1-hall-street\nL2-hall-street\nL1-street L2-street", "turn 4: L2 lands in \"street\" before turn 5"},
        {"L1-hall\nL1-hall-street\n#wait\n#wait", "turn 4: L1 waits on the tunnel to \"street\""},
        {"L1-hall\nL1-hall-street\nL1-hall", "turn 3: L1 is in the tunnel to \"street\", and can only arrive there"},
        {"L1-hall\nL1-hall-street\n#wait\nL1-hall-street", "turn 4: L1 is in the tunnel to \"street\""},
        {"L1-hall\n#wait\n#wait\n#wait", "turn 4: L1 stays in \"hall\", which is walled"},
        {"L1-hall\n#wait\n#wait\nL1-hall-street", "turn 4: L1 enters \"street\", which is walled"},
        {"L1-roof L2-hall\nL2-hall-street", "turn 2: L2 is left behind in flight to \"street\"; 1 of 4 ants reached an exit"}};
    for (const auto &[moves, foul] : fouls) CHECK_HAS(verdict(std::string(moves) + "\n"), std::string("KO ") + foul);
}

TEST(each_way_of_a_tunnel_has_its_own_capacity_and_an_exit_is_safe_from_its_walls) {
    const std::string map = "2\na 0 0 [ants=1]\nb 1 0 [ants=1]\nout 2 0 [exit closes=3]\nfar 3 0 [exit]\na-b\nb-out\na-far\n\n";
    CHECK_EQ(output_of("check", map + "L1-b L2-a\nL1-out\nL2-far\n"), "OK turns=3 moves=4 optimum=1\n");
}

TEST(an_ant_moves_once_a_turn_even_where_nothing_has_a_limit) {
    const std::string map = "1\na 0 0 [ants=1]\nb 1 0 [capacity=any]\nout 2 0 [exit]\na-b [capacity=any]\nb-out [capacity=any]\n\n";
    CHECK_HAS(lem_in("check", map + "L1-b L1-out\n").out, "KO turn 1: L1 ");
    CHECK_HAS(output_of("check", map + "L1-b\nL1-out\n"), "OK turns=2");
}

TEST(every_ant_fills_its_room_from_the_first) {
    const std::string map = "3\n##ant\na 0 0\n##ant\nb 1 0\n##ant\nc 2 0\n##end\nout 3 0\na-b\nb-c\nc-out\n\n";
    CHECK_HAS(lem_in("check", map + "L2-a\n").out, "KO turn 1: L2 enters \"a\", where L1 is");
    CHECK_HAS(lem_in("check", map + "L3-b\n").out, "KO turn 1: L3 enters \"b\", where L2 is");
}

TEST(a_networks_proof_must_be_a_cut_that_weighs_less_than_the_ants) {
    for (const char *tolls : {"#toll roof\n#toll hall @1\n", "#toll roof\n#toll hall-street @2\n#toll hall-street @2..2\n#toll roof\n",
                              "#toll hall @0..1\n#toll roof\n#toll hall @1\n"})
        CHECK_HAS(proof_verdict(tolls), " proved\n");
    for (const char *tolls : {"", "#toll roof\n", "#toll hall @1\n", "#toll roof\n#toll hall @2\n", "#toll roof\n#toll hall-street @1\n",
                              "#toll roof\n#toll street-hall @2\n", "#toll roof\n#toll home-hall @1\n", "#toll home @0\n"})
        CHECK_HAS(proof_verdict(tolls), "KO proof: an ant can be in ");
    for (const char *tolls : {"#toll roof\n#toll hall @1..2\n", "#toll home @0\n#toll flat @0\n", "#toll street\n", "#toll home-roof @1\n",
                              "#toll roof\n#toll hall @1\n#toll flat @9\n", "#toll flat-hall @0..3\n", "#toll flat @0..3\n",
                              "#toll flat @1..2\n#toll flat @2..4\n", "#toll flat @1..4\n#toll flat @2\n", "#toll home @0..2147483646\n"})
        CHECK_HAS(proof_verdict(tolls), "KO proof: the tolls weigh no less than the 4 ants");
    for (const char *toll : {"hall", "hall 1", "roof @1", "attic @1", "hall @", "hall @2..1", "hall @1.2", "hall @1.x2", "hall @1..", "hall @-1", "hall 11",
                             "hall @2147483647", "hall-flat @1", "attic-hall @1", "hall-attic @1"})
        CHECK_HAS(proof_verdict(std::string("#toll ") + toll + "\n"), "is not #toll ROOM @4..90");
    CHECK_HAS(lem_in("check", changed(kMap, "roof 2 0", "##end\nroof 2 0") + "\n" + kRun + "#proof\n#toll attic @1\n").out, "is not #toll");
}

TEST(a_proof_leans_on_walls_and_on_tolls_that_come_and_go) {
    const std::string gate = "1\na 0 0 [ants=1]\n##cycle 0110\nb 1 0\nout 2 0 [exit]\na-b\nb-out\n\n";
    CHECK_HAS(output_of("check", gate + "#wait\n#wait\nL1-b\nL1-out\n#proof\n"), " proved\n");
    CHECK_HAS(lem_in("check", gate + "#wait\n#wait\nL1-b\n#wait\nL1-out\n#proof\n").out, "can be in \"out\" at turn 4");
    const std::string door = "4\na 0 0 [ants=4]\nout 1 0 [exit]\na-out\n\nL1-out\nL2-out\nL3-out\nL4-out\n#proof\n";
    CHECK_HAS(output_of("check", door + "#toll a-out @3\n#toll a-out @1\n#toll a-out @2\n"), " proved\n");
    CHECK_HAS(lem_in("check", door + "#toll a-out @3..4\n#toll a-out @1\n").out, "can be in \"out\" at turn 2");
    CHECK_HAS(lem_in("check", door + "#toll a-out @0..3\n").out, "weigh no less");
    CHECK_HAS(lem_in("check", door + "#toll a-out @1..2\n").out, "can be in \"out\" at turn 3");
}

TEST(an_echo_must_keep_the_tags) {
    Conditions with_map;
    with_map.descriptor_3 = kMap;
    const auto judged = [&](const std::string &echo) { return lem_in("check --map-fd 3", echo + "\n" + kRun, with_map).out; };
    CHECK_HAS(judged(kMap), "OK ");
    CHECK_HAS(judged(changed(kMap, "roof 2 0", "##end\nroof 2 0")), "OK ");
    Conditions with_end;
    with_end.descriptor_3 = changed(kMap, "roof 2 0", "##end\nroof 2 0");
    CHECK_HAS(lem_in("check --map-fd 3", std::string(kMap) + "\n" + kRun, with_end).out, "OK ");
    const char *forgeries[][3] = {{"closes=4", "closes=5", "\"hall\" has other tags"},
                                  {"[ants=3]\nflat 0 1 [ants=1]", "[ants=2 capacity=3]\nflat 0 1 [ants=2]", "\"home\" has other tags"},
                                  {"exit=1", "capacity=1", "\"roof\" has other tags"},
                                  {"exit=1", "exit=2", "\"roof\" has another capacity"},
                                  {"turns=3", "turns=2", "the way from \"hall\" to \"street\" has other tags"},
                                  {" [one-way]", "", "the way from \"hall\" to \"flat\" has other tags"},
                                  {"capacity=any", "capacity=9", "the tunnel from \"home\" to \"roof\" has another capacity"},
                                  {"capacity=any", "capacity=any one-way", "a tunnel is one-way"},
                                  {"capacity=any", "capacity=none", "capacity takes a whole number"}};
    for (const auto &[old, fresh, reason] : forgeries) CHECK_HAS(judged(changed(kMap, old, fresh)), reason);
    CHECK_HAS(judged("4\n##start\nhome 0 0\n##end\nroof 2 0\nhome-roof\n"), "only one of it and the map has tags");
}

TEST(a_networks_page_logs_only_the_changes_in_its_loads) {
    const std::string log = "\"log\":[6,1,1,2,0,6,0,1,0,4,2,3,1,0,4,1,3,0,0,4,0,0,0]";
    CHECK_HAS(output_of("view", std::string(kMap) + "\n" + kRun), log);
    const std::string crowd = "3000000\na 0 0 [ants=3000000]\nout 1 0 [exit]\na-out [capacity=1000000 turns=2]\n";
    const std::string page = output_of("view", crowd);
    CHECK_HAS(page, "\"log\":[1,1000000,0,0,0,1,0,0]");
    CHECK_HAS(page, "OK turns=4 moves=6000000 optimum=4");
}
