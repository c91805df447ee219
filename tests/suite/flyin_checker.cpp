#include "flyin_model.hpp"
#include "harness.hpp"
#include "model.hpp"
#include "process.hpp"

using std::to_string;

static const char kMap[] =
    "nb_drones: 3\nstart_hub: s 0 0\nhub: a 1 0\nhub: r 1 1 [zone=restricted max_drones=2]\nhub: b 1 2 [zone=blocked]\n"
    "end_hub: e 2 0\nconnection: s-a [max_link_capacity=2]\nconnection: s-r\nconnection: s-b\nconnection: a-e\nconnection: r-e\n";
static const char kLegal[] = "D1-a D2-s-r\nD1-e D2-r D3-a\nD2-e D3-e\n";

static std::string verdict(const std::string &arguments, const std::string &input, const std::string &true_map = "") {
    Conditions conditions;
    conditions.descriptor_3 = true_map;
    const Outcome outcome = lem_in("check " + arguments, input, conditions);
    CHECK_EQ(outcome.err, "");
    CHECK_EQ(outcome.status, outcome.out.rfind("OK", 0) == 0 ? 0 : 1);
    return outcome.out.substr(0, outcome.out.size() - 1);
}

TEST(check_names_each_flyin_foul_in_its_own_words) {
    const std::pair<const char *, const char *> cheats[] = {
        {"D1-a D2-a\n", "turn 1: D2 makes 2 drones in the zone \"a\", which holds 1"},
        {"D1-s-r D2-r-s\n", "turn 1: D2 is one drone too many on the connection from \"s\" to \"r\", which carries 1"},
        {"D1-a D1-e\n", "turn 1: D1 moves twice, the second time to \"e\""},
        {"D1-e\n", "turn 1: D1 has no connection from \"s\" to \"e\""},
        {"D1-s\n", "turn 1: D1 is in \"s\" already; a drone that waits is left out of the line"},
        {"D1-b\n", "turn 1: D1 enters the blocked zone \"b\""},
        {"D1-r\n", "turn 1: D1 enters the restricted zone \"r\" in one turn; the first of its two turns names the connection"},
        {"D1-s-a\n", "turn 1: D1 stops on the connection to \"a\", which is not a restricted zone"},
        {"D1-r-e\n", "turn 1: D1 is in \"s\", at neither end of the connection from \"r\" to \"e\""},
        {"D1-s-r\nD2-a\n", "turn 2: D1 waits on the connection to \"r\", and must land there in this turn"},
        {"D1-s-r\nD1-s-r\n", "turn 2: D1 is in flight to \"r\", and must land there in this turn"},
        {"D1-s-r\n", "turn 1: D1 is left behind in flight to \"r\"; 0 of 3 drones reached the end"},
        {"D1-a\nD1-e\nD1-a\n", "turn 3: D1 leaves the end for \"a\""},
        {"D1-x-r\n", "turn 1: D1 enters unknown zone \"x\""},
        {"D4-a\n", "turn 1: \"D4-a\" moves a drone that is not among the 3, numbered from 1"}};
    for (const auto &[moves, foul] : cheats) CHECK_EQ(verdict("", kMap + std::string(moves)), std::string("KO ") + foul);
}

TEST(a_flyin_run_is_judged_on_its_moves) {
    const std::string ok = "OK turns=3 moves=7 optimum=3";
    const std::string painted = "\x1b[1;32mD1-a\x1b[0m \x1b[38;5;208mD2\x1b(B\x1b[m-r-s \n\nD1-e D2-r D3-a \x1b[0m\nD2-e D3-e  \n\x1b[0m";
    CHECK_EQ(verdict("", kMap + painted), ok);
    CHECK_EQ(verdict("--map-fd 3", painted, kMap), ok);
    CHECK_EQ(verdict("--map-fd 3", kMap + painted, kMap), ok);
    Conditions trickle;
    trickle.most_read = 1;
    CHECK_EQ(lem_in("check", kMap + painted, trickle).out, ok + "\n");
    CHECK_HAS(verdict("", kLegal), "--map-fd");
    const std::string map = kMap;
    CHECK_HAS(verdict("", map.substr(0, map.size() - 1) + kLegal), "end the map with a line end");
    CHECK_EQ(verdict("--map-fd 3", "Sorry, line 1 is wrong\n", "nb_drones: 0\n"), "OK invalid map");
    CHECK_HAS(verdict("--map-fd 3", kLegal, "nb_drones: 0\n"), "KO no ERROR for an invalid map");
}

TEST(a_flyin_echo_must_have_the_true_kinds_and_capacities) {
    const char *const forgeries[][3] = {{"zone=blocked", "zone=normal", "\"b\" has another zone type"},
                                        {"max_drones=2", "max_drones=3", "\"r\" has another capacity"},
                                        {"capacity=2", "capacity=3", "the connection from \"s\" to \"a\" has another capacity"}};
    for (const auto &[from, to, message] : forgeries) {
        std::string echo = kMap;
        echo.replace(echo.find(from), std::string(from).size(), to);
        CHECK_HAS(verdict("--map-fd 3", echo + kLegal, kMap), std::string("KO echo: ") + message);
    }
    CHECK_HAS(verdict("--map-fd 3", kMap + std::string(kLegal), read_file("maps/test1.map")), "KO echo: a Fly-in map");
}

TEST(check_verifies_a_flyin_proof) {
    const std::string run = kMap + std::string(kLegal) + "#proof\n";
    for (const char *tolls : {"#toll a 1\n", "#toll e-a 1\n", "#toll s-a 1\n"}) CHECK_HAS(verdict("", run + tolls), " proved");
    CHECK_HAS(verdict("", run), "KO proof: a route's turns and tolls come to 2, less than the 3 turns");
    for (const char *tolls : {"#toll a 1\n#toll r 1\n", "#toll s-a 2\n"})
        CHECK_HAS(verdict("", run + tolls), "KO proof: the tolls, each times its capacity, sum to no less than the 3 drones");
    CHECK_EQ(verdict("", run + "#toll e 1\n"), "KO proof: the start or the end has a toll");
    CHECK_HAS(verdict("", run + "#toll s-e 1\n"), "is not a known zone or connection");
}

TEST(holding_links_is_the_older_reading_and_has_no_optimum) {
    const std::string map = read_file("maps/flyin/valid/mast.map");
    CHECK_EQ(verdict("--hold-links", map + output_of("", map)), "OK turns=5 moves=9");
    CHECK_HAS(verdict("--hold-links", kMap + std::string("D1-s-r\nD1-r D2-s-r\n")), "KO turn 2: D2 is one drone too many");
    CHECK_EQ(lem_in("check --hold-links --optimal").status, 2);
    CHECK_HAS(lem_in("check --hold-links", output_of("", read_file("maps/test1.map"))).err, "a rule of Fly-in");
}

TEST(check_agrees_with_a_naive_referee_on_mutated_flyin_runs) {
    int legal = 0, illegal = 0;
    for (unsigned seed = 0; seed < 6000; ++seed) {
        std::mt19937 random(seed);
        FlyinModel model = random_flyin(random, 7, 6);
        const Outcome solved = lem_in("", model.text());
        if (solved.status != 0) continue;
        std::vector<std::string> lines = split(solved.out, '\n');
        const auto zone = [&] { return "-z" + to_string(random() % model.zones.size()); };
        std::string &line = lines[random() % lines.size()];
        const int kind = pick(random, 0, 5);
        if (kind == 0) std::swap(line, lines[random() % lines.size()]);
        if (kind == 1) line += " D" + to_string(pick(random, 1, model.drones)) + zone() + (seed % 3 ? "" : zone());
        if (kind == 2 && line.find(' ') != std::string::npos) line[line.find(' ')] = '\n';
        if (kind == 3) model.zones[random() % model.zones.size()].capacity = 1;
        if (kind == 4) std::next(model.links.begin(), pick(random, 0, static_cast<int>(model.links.size()) - 1))->second = 1;
        std::string moves;
        for (const std::string &each : lines) moves += each + "\n";
        const Context context(model.text() + moves);
        const int turns = model.replay(moves, seed % 2);
        ++(turns > 0 ? legal : illegal);
        CHECK_HAS(verdict(seed % 2 ? "--hold-links" : "", model.text() + moves), turns > 0 ? "OK turns=" + to_string(turns) + " " : "KO turn");
    }
    CHECK(legal > 1000 && illegal > 1000);
}

TEST(view_passes_on_zones_and_flights) {
    const std::string page = output_of("view", "nb_drones: 1\nstart_hub: s 0 0 [color=</script>]\nend_hub: e 1 0 [zone=restricted]\nconnection: s-e\n");
    CHECK_HAS(page, "\"kinds\":[\"normal\",\"restricted\"],\n\"colours\":[\"\\u003c/script>\",\"\"],\n\"capacities\":[2147483647,2147483647,1]");
    CHECK_HAS(page, "\"log\":[1,-2,0,1,1,0]");
}

TEST(a_link_is_any_word_that_holds_the_names_of_its_zones) {
    const std::string map = "nb_drones: 1\nstart_hub: yard 0 0\nhub: mast 1 0\nhub: mast_2 1 1 [zone=restricted]\nhub: far 5 5\n"
                            "end_hub: roof 2 0\nconnection: yard-mast\nconnection: yard-mast_2\nconnection: mast_2-roof\n";
    const auto through = [&](const std::string &link) { return map + "D1-" + link + "\nD1-mast_2\nD1-roof\n"; };
    for (const std::string link : {"yard->mast_2", "<mast_2|yard>", "yard_mast_2", "link(yard,mast_2)", "mast_2--yard"})
        CHECK_HAS(output_of("check", through(link)), "OK turns=3 ");
    for (const std::string &link : {std::string("yardmast_2"), std::string("<mast_2>"), std::string("yard_far"), std::string("backyard_mast_2"),
                                    "yard" + std::string(300, '_') + "mast_2"})
        CHECK_HAS(lem_in("check", through(link)).out, "D1 enters unknown zone");
    CHECK_HAS(lem_in("check", map + "D1-yard->mast\n").out, "which is not a restricted zone");
}

TEST(drones_may_be_numbered_from_0_and_ants_may_not) {
    const std::string map = "nb_drones: 2\nstart_hub: s 0 0\nhub: m 1 0\nend_hub: e 2 0\nconnection: s-m\nconnection: m-e\n";
    CHECK_HAS(output_of("check", map + "D0-m\nD0-e D1-m\nD1-e\n"), "OK turns=3 ");
    CHECK_HAS(output_of("check", map + "D1-m\nD1-e D0-m\nD0-e\n"), "OK turns=3 ");
    CHECK_HAS(lem_in("check", map + "D0-m\nD0-e D2-m\n").out, "\"D2-m\" moves a drone that is not among the 2, numbered from 0");
    CHECK_HAS(lem_in("check", map + "D2-m\nD2-e D1-m\nD1-e D0-m\n").out, "\"D0-m\" moves a drone that is not among the 2, numbered from 1");
    CHECK_HAS(lem_in("check", map + "D3-m\n").out, "not among the 2");
    CHECK_HAS(lem_in("check", map + "D99999999999999999999-m\n").out, "not among the 2");
    CHECK_HAS(lem_in("check", map + "D0-e\n").out, "turn 1: D0 has no connection");
    CHECK_HAS(lem_in("check", map + "D1-m\nD1-e D0-m\n").out, "D0 is left behind");
    CHECK_HAS(lem_in("check", read_file("maps/test1.map") + "\nL0-hall\n").out, "not among the 3, numbered from 1");
}
