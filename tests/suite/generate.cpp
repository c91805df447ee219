#include <algorithm>
#include <set>

#include "harness.hpp"
#include "process.hpp"

static const char *const kRemarked[] = {"flow-one", "flow-ten", "flow-thousand", "big", "bridges", "big-superposition", "trap"};
static const char *const kMaps[] = {"flow-one", "flow-ten", "flow-thousand", "big", "big-superposition",
                                    "trap",     "grid",     "changing",      "bridges"};

static std::string generated(const std::string &options, int seed) {
    return output_of("generate --" + options + " --seed " + std::to_string(seed));
}

// Counts the rooms, each of which must have a name and a place of its own.
static size_t distinct_rooms(const std::string &map) {
    std::set<std::string> names, places;
    for (const std::string &line : split(map, '\n')) {
        const size_t blank = line.find(' ');
        if (line[0] == '#' || blank == std::string::npos) continue;
        CHECK(line.find('-') == std::string::npos);
        CHECK(names.insert(line.substr(0, blank)).second);
        CHECK(places.insert(line.substr(blank)).second);
    }
    return names.size();
}

TEST(generated_lines_required_is_the_proved_optimum) {
    for (const char *kind : kRemarked)
        for (int seed = 0; seed < 5; seed++) {
            const Context context(kind + (" " + std::to_string(seed)));
            const std::string map = generated(kind, seed);
            const std::string verdict = output_of("check --optimal", output_of("--proof", map));
            const std::string turns = split(verdict, ' ')[1].substr(6);
            const std::vector<std::string> lines = split(map, '\n');
            CHECK_HAS(verdict, " proved");
            CHECK_EQ(lines[1], "#Here is the number of lines required: " + turns);
            CHECK_EQ(lines.back(), lines[1]);
        }
}

TEST(generated_maps_of_any_size_suit_the_strictest_school) {
    for (const std::string kind : kMaps)
        for (const int rooms : {1, 2, 3, 4, 5, 7, 10, 20, 50, 300}) {
            const std::string options = kind + " --rooms " + std::to_string(rooms);
            const Context context(options);
            const std::string map = generated(options, rooms);
            CHECK(distinct_rooms(map) >= 3);
            CHECK_HAS(output_of("--summary --dialect 01edu", map), "turns=");
            CHECK_HAS(output_of("check --optimal", output_of("", map)), "OK turns=");
        }
}

TEST(generate_follows_rooms_and_ants) {
    for (const std::string kind : kMaps) {
        const Context context(kind);
        const std::string map = generated(kind + " --rooms 10000 --ants 5000", 1);
        const size_t rooms = distinct_rooms(map);
        CHECK(rooms > 8500 && rooms < 11500);
        CHECK_EQ(map.substr(0, 5), "5000\n");
    }
    CHECK_EQ(generated("flow-one", 1).substr(0, 2), "1\n");
    CHECK_EQ(generated("trap --ants 100000", 1).substr(0, 7), "100000\n");
}

TEST(generated_names_stay_distinct_once_the_short_ones_run_out) {
    const std::string map = generated("flow-one --rooms 200000", 1);
    CHECK(std::count(map.begin(), map.end(), ' ') > 2L * 170000);
    CHECK_HAS(output_of("--summary", map), "turns=");
}

TEST(generated_changing_colonies_let_every_ant_out_whatever_the_period) {
    for (const int period : {1, 2, 3, 7, 64})
        for (int seed = 0; seed < 10; seed++) {
            const std::string map = generated("changing --rooms 30 --patterns " + std::to_string(period), seed);
            const Context context(map);
            const size_t digits = map.find("##cycle ") + 8;
            CHECK_EQ(map.find('\n', digits) - digits, static_cast<size_t>(period));
            CHECK_HAS(output_of("--summary", map), "routes=-");
        }
}

// Tunnels minus rooms plus one is the number of loops, if all is connected.
static long loops_in(const std::string &maze) {
    const std::vector<std::string> rows = split(maze, '\n');
    std::vector<std::pair<size_t, size_t>> reached{{1, 1}};
    std::set<std::pair<size_t, size_t>> seen{{1, 1}};
    long tunnel_ends = 0;
    for (size_t at = 0; at < reached.size(); at++) {
        const auto [y, x] = reached[at];
        for (const auto &next : {std::pair{y - 1, x}, {y + 1, x}, {y, x - 1}, {y, x + 1}}) {
            if (rows.at(next.first).at(next.second) == '#') continue;
            tunnel_ends++;
            if (seen.insert(next).second) reached.push_back(next);
        }
    }
    for (size_t y = 1; y < rows.size(); y += 2)
        for (size_t x = 1; x < rows.size(); x += 2) CHECK(seen.count({y, x}) == 1);
    return tunnel_ends / 2 - static_cast<long>(reached.size()) + 1;
}

TEST(generated_mazes_are_perfect_unless_asked_for_loops) {
    const std::pair<int, size_t> widths[] = {{1, 5}, {4, 5}, {9, 7}, {400, 41}, {2500, 101}};
    for (const auto &[cells, width] : widths) {
        const std::string options = "maze --rooms " + std::to_string(cells), maze = generated(options, cells);
        const Context context(maze);
        CHECK_EQ(maze.size(), width * (width + 1));
        CHECK_EQ(loops_in(maze), 0);
        CHECK(loops_in(generated(options + " --loops", cells)) > 0);
        CHECK_HAS(output_of("tremaux --summary", maze), "route=");
    }
}

TEST(generated_chmaze_cases_have_both_answers) {
    const std::string answers = output_of("chmaze", generated("chmaze --cases 100", 1));
    CHECK_EQ(split(answers, '\n').size(), 100U);
    CHECK_HAS(answers, "can escape");
    CHECK_HAS(answers, "cannot escape");
    CHECK_EQ(generated("chmaze --rooms 1 --cases 1 --patterns 2", 1), "1 1 2\n0\n\n0\n\n0 0 0\n");
}

TEST(big_maps_have_the_schools_few_routes_and_bridges_have_many) {
    const auto routes = [](const std::string &kind, int seed) {
        const std::string summary = output_of("--summary", generated(kind + " --ants 1000000", seed));
        return std::stoi(summary.substr(summary.rfind('=') + 1));
    };
    for (int seed = 1; seed <= 20; ++seed) {
        CHECK(routes("big", seed) >= 7 && routes("big", seed) <= 13);
        CHECK(routes("bridges", seed) >= 20);
    }
}

TEST(generate_names_the_seed_that_it_drew) {
    const Outcome drawn = lem_in("generate --flow-ten");
    const std::string prefix = "generated with ";
    CHECK_EQ(drawn.err.rfind(prefix + "--seed ", 0), 0U);
    const Outcome again = lem_in("generate --flow-ten " + drawn.err.substr(prefix.size()));
    CHECK(again.out == drawn.out);
    CHECK_EQ(again.err, "");
    CHECK_EQ(again.reads, 0);
}

// People pass seeds around, so a seed's output must not change unnoticed.
TEST(generate_gives_the_same_bytes_on_every_platform) {
    const std::pair<const char *, uint32_t> pinned[] = {
        {"flow-one", 2449746069U},
        {"flow-ten", 2256927010U},
        {"flow-thousand", 4149820805U},
        {"big", 2150438163U},
        {"bridges", 4073002202U},
        {"big-superposition", 1542341366U},
        {"trap", 2528545573U},
        {"grid", 1618448977U},
        {"changing", 310517364U},
        {"maze", 3970336773U},
        {"maze --loops", 1329970503U},
        {"chmaze", 3845257438U},
        {"evacuation", 3324841186U},
        {"goals", 1512086249U},
        {"building", 1673468465U},
        {"roads", 3969158987U},
        {"flyin", 3633720694U},
        {"flyin --big", 1780086539U},
        {"flyin --trap", 3019208635U},
        {"flyin --level easy", 464731586U},
        {"flyin --level medium", 1663720655U},
        {"flyin --level hard", 2745325184U},
        {"flyin --level challenger", 817014564U},
        {"maze --format hex", 1325296741U},
        {"maze --format hex --loops", 3094101587U},
        {"a-maze-ing", 2430829317U},
    };
    const std::string config = "WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=19,14\nOUTPUT_FILE=m\nPERFECT=False\n";
    for (const auto &[kind, wanted] : pinned) {
        const Context context(kind);
        const std::string command = std::string("generate --") + kind + " --seed ", text = output_of(command + "42", config);
        uint32_t fnv = 2166136261U;
        for (const char byte : text) fnv = (fnv ^ static_cast<unsigned char>(byte)) * 16777619U;
        CHECK_EQ(fnv, wanted);
        CHECK(text != output_of(command + "43", config));
    }
}

TEST(generate_refuses_what_it_cannot_honour) {
    const std::pair<const char *, const char *> cases[] = {
        {"", "needs a kind"},
        {"--rooms 5", "needs a kind"},
        {"--big --chmaze", "--big and --chmaze do not go together"},
        {"--grid --loops", "--grid and --loops"},
        {"--maze --cases 2", "--maze and --cases"},
        {"--grid --patterns 2", "--grid and --patterns"},
        {"--maze --ants 2", "--maze and --ants"},
        {"--chmaze --ants 2", "--chmaze and --ants"},
        {"--trap --ants 59", "--ants from 60 to"},
        {"--trap --ants 2147483647", "--ants from 60 to 12480000"},
        {"--trap --rooms 1550 --ants 599", "--ants from 600 to 1200"},
        {"--trap --rooms 1550 --ants 1201", "--ants from 600 to 1200"},
        {"--changing --rooms 100001", "--rooms up to 100000"},
        {"--big --rooms 16000001", "from 1 to 16000000"},
    };
    for (const auto &[arguments, message] : cases) {
        const Context context(arguments);
        const Outcome outcome = lem_in(std::string("generate ") + arguments);
        CHECK_EQ(outcome.status, 2);
        CHECK_EQ(outcome.out, "");
        CHECK_EQ(split(outcome.err, '\n').size(), 1U);
        CHECK_HAS(outcome.err, message);
    }
}

TEST(flyin_levels_grow_and_state_their_optimum) {
    for (int seed = 1; seed <= 20; ++seed) {
        int last_drones = 0;
        for (const std::string level : {"easy", "medium", "hard", "challenger"}) {
            const std::string map = output_of("generate --flyin --level " + level + " --seed " + std::to_string(seed));
            const Context context(map);
            const int drones = std::stoi(map.substr(map.find("nb_drones: ") + 11));
            CHECK(drones > last_drones);
            last_drones = drones;
            CHECK_HAS(output_of("--summary", map), "turns=" + std::to_string(std::stoi(map.substr(map.find(": ") + 2))) + " ");
        }
    }
    CHECK_HAS(lem_in("generate --flyin --level expert").err, "--level takes easy, medium, hard or challenger");
    CHECK_HAS(lem_in("generate --big --level easy").err, "--level goes with --flyin");
}
