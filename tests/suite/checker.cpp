#include "harness.hpp"
#include "model.hpp"
#include "process.hpp"

static const char kLegal[] = "L1-hall L2-cellar\nL1-nest L2-larder L3-hall\nL2-nest L3-nest\n";

static std::string verdict(const std::string &arguments, const std::string &output, const std::string &true_map = "") {
    Conditions conditions;
    conditions.descriptor_3 = true_map;
    const Outcome outcome = lem_in("check " + arguments, output, conditions);
    CHECK_EQ(outcome.err, "");
    CHECK_EQ(split(outcome.out, '\n').size(), 1U);
    CHECK_EQ(outcome.status, outcome.out.rfind("OK", 0) == 0 ? 0 : 1);
    return outcome.out.substr(0, outcome.out.size() - 1);
}

static std::string on(const char *path, const std::string &moves, const char *arguments = "") {
    return verdict(arguments, read_file(path) + "\n" + moves);
}

static std::string on_example(const std::string &moves) { return on("maps/test1.map", moves); }

static std::string replaced(std::string text, const std::string &from, const std::string &to) {
    return text.replace(text.find(from), from.size(), to);
}

TEST(check_names_each_foul_with_its_turn_ant_and_room) {
    const std::pair<const char *, const char *> cheats[] = {
        {"L1-hall L2-hall\n", "turn 1: L2 enters \"hall\", where L1 is"},
        {"L1-hall\nL2-hall\n", "turn 2: L2 enters \"hall\", where L1 is"},
        {"L1-hall L1-nest\n", "turn 1: L1 moves twice, the second time to \"nest\""},
        {"L1-nest\n", "turn 1: L1 has no tunnel from \"porch\" to \"nest\""},
        {"L1-hall\nL1-hall\n", "turn 2: L1 is in \"hall\" already; an ant that waits is left out of the line"},
        {"L1-cellar\nL1-larder L2-cellar\nL1-cellar L2-larder\n",
         "turn 3: L2 swaps with L1 through the tunnel from \"cellar\" to \"larder\""},
        {"L1-hall\nL1-porch L2-hall\n", "turn 2: L2 swaps with L1 through the tunnel from \"porch\" to \"hall\""},
        {"L1-hall\nL1-nest\nL1-hall\n", "turn 3: L1 leaves the end for \"hall\""},
        {"L1-hall\nL1-nest L2-hall\nL2-nest\n", "turn 3: L3 is left behind in \"porch\"; 2 of 3 ants reached the end"},
        {"", "turn 0: L1 is left behind in \"porch\"; 0 of 3 ants reached the end"},
        {"L4-hall\n", "turn 1: \"L4-hall\" moves an ant that is not among the 3, numbered from 1"},
        {"L0-hall\n", "turn 1: \"L0-hall\" moves an ant that is not among the 3, numbered from 1"},
        {"L18446744073709551617-hall\n", "turn 1: \"L18446744073709551617-hall\" moves an ant that is not among the 3, numbered from 1"},
        {"L1-\a\x1b[1m\n", "turn 1: L1 enters unknown room \"\\x07\""},
        {"L1-hall\nDone in 3\n", "turn 2: \"Done\" is not a move such as L1-room (--skip-text reads past other text)"},
        {"L1-hall\f\n", "turn 1: L1 enters unknown room \"hall\\x0c\""},
        {"L1-hall #wait\n", "turn 1: \"#wait\" is not a move such as L1-room (--skip-text reads past other text)"},
    };
    for (const auto &[moves, foul] : cheats) CHECK_EQ(on_example(moves), std::string("KO ") + foul);
    CHECK_HAS(on_example("L1-hall\n" + std::string(1 << 20, '#')), "KO turn 2: \"####");
}

TEST(a_room_whose_name_holds_the_ends_is_not_the_end) {
    const char *path = "maps/valid/end-name-inside-another.map";
    CHECK_EQ(on(path, "L1-endless L2-endless\n"), "KO turn 1: L2 enters \"endless\", where L1 is");
    CHECK_HAS(on(path, "L1-endless\nL1-bend\n"), "L1 is left behind in \"bend\"");
}

TEST(check_is_lenient_about_form) {
    const std::string map = read_file("maps/test1.map"), ok = "OK turns=3 moves=7 optimum=3";
    CHECK_EQ(verdict("", map + kLegal), ok);
    CHECK_EQ(on_example("L2-cellar  L1-hall \n# note\n\n L3-hall\tL2-larder L1-nest\n#toll hall x\nL3-nest L2-nest"), ok);
    CHECK_EQ(on_example("L1-hall\nL1-porch\n" + std::string(kLegal)), "OK turns=5 moves=9 optimum=3");
}

TEST(an_indented_first_move_is_found_wherever_a_read_ends) {
    Conditions conditions;
    for (conditions.most_read = 1; conditions.most_read < 60; ++conditions.most_read)
        CHECK_EQ(lem_in("check", read_file("maps/test1.map") + std::string(50, ' ') + kLegal, conditions).out,
                 "OK turns=3 moves=7 optimum=3\n");
}

TEST(optimal_makes_a_slow_run_ko) {
    const std::string slow = std::string("#wait\n") + kLegal;
    CHECK_EQ(on_example(slow), "OK turns=4 moves=7 optimum=3");
    CHECK_EQ(on("maps/test1.map", slow, "--optimal"), "KO turns=4 moves=7 optimum=3: legal, but not the fewest turns");
}

TEST(check_verifies_a_proof) {
    const std::string proof = std::string(kLegal) + "#proof\n";
    CHECK_EQ(on_example(proof + "#toll hall 1\n"), "OK turns=3 moves=7 optimum=3 proved");
    CHECK_HAS(on_example(proof), "KO proof: a route's tunnels and tolls come to 2, less than the 3 turns");
    CHECK_HAS(on_example(proof + "#toll hall 2\n#toll hall 1\n"), "KO proof: the tolls sum to 3");
    CHECK_HAS(on_example(proof + "#toll nest 1\n"), "KO proof: the start or the end has a toll");
    for (const char *toll : {"attic 1", "hall -1", "hall 4", "hall one", "hall", "hall 9223372036854775808"})
        CHECK_HAS(on_example(proof + "#toll " + toll + "\n"), "is not a known room with a toll");
    CHECK_HAS(on("maps/valid/direct-tunnel.map", "L1-nest\nL2-nest L3-nest L4-nest L5-nest\n#proof\n"),
              "KO proof: the direct tunnel");
}

TEST(a_direct_tunnel_is_narrow_in_01edu) {
    const char *path = "maps/valid/direct-tunnel.map", *moves = "L1-nest L2-nest L3-nest L4-nest L5-nest\n";
    CHECK_EQ(on(path, moves), "OK turns=1 moves=5 optimum=1");
    CHECK_EQ(on(path, moves, "--dialect 01edu"), "KO turn 1: L2 is the second ant in the tunnel to \"nest\"");
}

TEST(check_enforces_walls) {
    CHECK_EQ(on("maps/changing/drawbridge.map", "L1-bridge\n"), "KO turn 1: L1 enters \"bridge\", which is walled");
    CHECK_EQ(on("maps/changing/drawbridge.map", "#wait\n#wait\nL1-bridge\n#wait\n#wait\n"),
             "KO turn 5: L1 stays in \"bridge\", which is walled");
    CHECK_EQ(on("maps/changing/step-aside.map", "#wait\n"), "KO turn 1: L1 stays in \"porch\", which is walled");
    CHECK_EQ(on("maps/changing/direct-tunnel.map", "L1-nest\n"), "KO turn 1: L1 enters \"nest\", which is walled");
}

TEST(output_without_a_map_is_ko) {
    CHECK_EQ(verdict("", ""), "KO the input is empty");
    CHECK_EQ(verdict("", " \n\n"), "KO the input is empty");
    CHECK_HAS(verdict("", "ERROR\n"), "--map-fd");
    CHECK_HAS(verdict("", kLegal), "--map-fd");
    CHECK_HAS(verdict("", "hello\n"), "KO map: line 1: \"hello\" is not an ant count");
    CHECK_HAS(verdict("", read_file("maps/invalid/no-route.map")), "KO map: no route");
    CHECK_HAS(on("maps/invalid/no-route.map", "L1-hall\nL1-nest\n"), "KO turn 2: L1 has no tunnel");
}

TEST(error_is_right_exactly_when_the_true_map_is_invalid) {
    const std::string map = read_file("maps/test1.map");
    for (const std::string &path : files_in("maps/invalid")) {
        CHECK_EQ(verdict("--map-fd 3", "ERROR\n", read_file(path)), "OK invalid map");
        CHECK_HAS(verdict("--map-fd 3", map + kLegal, read_file(path)), "KO no ERROR for an invalid map: ");
    }
    CHECK_EQ(verdict("--map-fd 3", "ERROR\n", map), "KO the solver refuses a valid map");
    CHECK_EQ(verdict("--map-fd 3", "", map), "KO the input is empty");
    CHECK_HAS(verdict("--map-fd 3", "", "0\n"), "KO ");
    CHECK_EQ(verdict("--map-fd 3 --dialect epitech", "", "0\n"), "OK invalid map");
    CHECK_HAS(lem_in("check --map-fd 4", "ERROR\n").err, "open it, as in 3< file");
}

TEST(a_refusal_may_follow_an_echo_but_not_come_with_moves) {
    const std::string map = read_file("maps/invalid/no-route.map");
    CHECK_EQ(verdict("--map-fd 3", map + "Error: no route\n", map), "OK invalid map");
    for (const std::string &output : {map, std::string("ERROR\nL1-hall\n"), std::string("Errors: none\n")})
        CHECK_HAS(verdict("--map-fd 3", output, map), "KO no ERROR for an invalid map");
    CHECK_HAS(verdict("", map + "ERROR\n"), "--map-fd");
}

TEST(an_invalid_line_hides_no_forgery_in_dialect_42) {
    const std::string map = read_file("maps/test1.map"), cut = map + "porch-attic\nporch-nest\n";
    CHECK_EQ(verdict("--dialect 42 --map-fd 3", cut + "\n" + kLegal, map),
             "KO echo: line 14: link to unknown room \"attic\"");
    CHECK_HAS(lem_in("check --dialect 42", cut + "\n" + kLegal).err, "WARNING: line 14: ");
}

TEST(an_echoed_wait_comment_is_no_turn) {
    const std::string map = replaced(read_file("maps/test1.map"), "hall-nest", "#wait\nhall-nest") + "#wait\n";
    CHECK_EQ(verdict("--map-fd 3", map + "\n" + kLegal, map), "OK turns=3 moves=7 optimum=3");
    CHECK_EQ(verdict("--map-fd 3", map + "\n# note\n#wait\n" + kLegal, map), "OK turns=4 moves=7 optimum=3");
    CHECK_EQ(verdict("--map-fd 3", std::string("##note\n") + kLegal, map), "OK turns=3 moves=7 optimum=3");
}

TEST(with_the_true_map_the_echo_may_be_missing_but_not_forged) {
    const std::string map = read_file("maps/test1.map"), ok = "OK turns=3 moves=7 optimum=3";
    CHECK_EQ(verdict("--map-fd 3", std::string("\n# my moves\n") + kLegal, map), ok);
    CHECK_EQ(verdict("--map-fd 3", replaced(map, "porch-hall", "hall-porch") + kLegal, "# note\n" + map), ok);
    CHECK_HAS(verdict("--map-fd 3", std::string("#wait\n") + kLegal, map), "OK turns=4 ");
    const char *const forgeries[][3] = {
        {"3\n", "2\n", "2 ants, where the map has 3"},
        {"hall-nest\n", "hall-nest\nporch-nest\n", "the map has no link from \"porch\" to \"nest\""},
        {"larder-nest\n", "", "the link from \"larder\" to \"nest\" is missing"},
        {"hall 1 0\n", "hall 1 0\nattic 0 0\n", "the map has no room \"attic\""},
        {"hall 1 0", "hall 1 9", "\"hall\" has other coordinates in the map"},
        {"hall 1 0", "##cycle 0\nhall 1 0", "\"hall\" has another ##cycle in the map"},
        {"larder 2 2\n##end\n", "##end\nlarder 2 2\n", "the map goes from \"porch\" to \"nest\""},
        {"hall 1 0\n", "", "line 8: link to unknown room \"hall\""},
    };
    for (const auto &forgery : forgeries)
        CHECK_EQ(verdict("--map-fd 3", replaced(map, forgery[0], forgery[1]) + kLegal, map),
                 std::string("KO echo: ") + forgery[2]);
    CHECK_EQ(verdict("--map-fd 3", map + kLegal, replaced(map, "hall 1 0\n", "hall 1 0\nattic 0 0\n")),
             "KO echo: the room \"attic\" is missing");
}

static void mutate(std::vector<std::string> &lines, const Model &model, std::mt19937 &random) {
    const size_t at = random() % lines.size(), other = random() % lines.size();
    const std::string room = "r" + std::to_string(pick(random, 0, model.rooms));
    const std::string move = "L" + std::to_string(pick(random, 1, model.ants + 1)) + "-" + room;
    std::string &line = lines[at];
    const int kind = pick(random, 0, 5);
    if (kind == 0) std::swap(line, lines[other]);
    else if (kind == 1) line = other % 2 ? "#wait" : "#";
    else if (line[0] != 'L') line = "#toll " + room + " " + std::to_string(pick(random, -1, 3));
    else if (kind == 2) line += " " + move;
    else if (kind == 3) line = line.substr(0, line.rfind('-') + 1) + room;
    else if (line.find(' ') != std::string::npos) line[line.find(' ')] = '\n';
}

TEST(check_agrees_with_a_naive_referee_on_mutated_runs) {
    int legal = 0, illegal = 0;
    for (unsigned seed = 0; seed < 6000; ++seed) {
        std::mt19937 random(seed);
        const Model model = seed % 2 ? random_still(random, 12, 6) : random_changing(random, 8, 4);
        const std::string map = model.text();
        const Outcome solved = lem_in(seed % 4 == 1 ? "--proof" : "", map);
        if (solved.status != 0) continue;
        std::vector<std::string> lines = split(solved.out.substr(map.size() + 1), '\n');
        mutate(lines, model, random);
        std::string output = map + "\n";
        for (const std::string &line : lines) output += line + "\n";
        const Context context(output);
        const Replay expected = replay(model, output);
        ++(expected.foul.empty() ? legal : illegal);
        const std::string wanted = "OK turns=" + std::to_string(expected.turns) + " moves=" + std::to_string(expected.moves);
        CHECK_HAS(verdict("", output), expected.foul.empty() ? wanted + " " : "KO ");
    }
    CHECK(legal > 500 && illegal > 2000);
}

TEST(a_line_of_moves_has_no_limit_and_an_ant_takes_four_bytes) {
    const std::string output = output_of("", "1000000\n##start\na 0 0\n##end\nb 1 1\na-b\n");
    const Outcome outcome = lem_in("check", output);
    CHECK_EQ(outcome.out, "OK turns=1 moves=1000000 optimum=1\n");
    CHECK(outcome.peak_memory < 4500000);
}
