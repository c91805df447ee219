#include <algorithm>
#include <sstream>

#include "flyin_model.hpp"
#include "harness.hpp"
#include "model.hpp"
#include "process.hpp"

using std::to_string;

static std::string sample(const std::string &name) { return read_file("maps/flyin/valid/" + name + ".map"); }

static long figure(const std::string &text, const std::string &label) {
    CHECK_HAS(text, label);
    return std::stol(text.substr(text.find(label) + label.size()));
}

static std::string replaced_all(std::string text, const std::string &from, const std::string &to) {
    for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) text.replace(at, from.size(), to);
    return text;
}

// The solver keeps its trees only on a large map. So every other map gets a corridor that no drone can reach.
static std::string text_for_seed(const FlyinModel &model, unsigned seed) {
    std::string map = model.text();
    for (int zone = 0; seed % 2 == 1 && zone < 700; ++zone) {
        map += "hub: far" + to_string(zone) + " 0 0\n";
        if (zone > 0) map += "connection: far" + to_string(zone - 1) + "-far" + to_string(zone) + "\n";
    }
    return map;
}

TEST(random_flyin_maps_match_a_flow_over_zones_and_turns) {
    int solved = 0;
    for (unsigned seed = 0; seed < 1200; ++seed) {
        std::mt19937 random(seed);
        const FlyinModel model = random_flyin(random, 14, 20);
        const std::string map = text_for_seed(model, seed);
        const Context context(map);
        const Outcome outcome = lem_in("--proof", map);
        if (outcome.status != 0) {
            CHECK_HAS(outcome.err, "no route");
            CHECK_EQ(model.most_delivered(30), 0);
            continue;
        }
        const int turns = model.replay(outcome.out);
        CHECK(turns > 0 && model.most_delivered(turns - 1) < model.drones);
        const std::string summary = output_of("--summary", map);
        CHECK_EQ(figure(summary, "turns="), turns);
        CHECK_EQ(output_of("check", map + outcome.out),
                 "OK " + summary.substr(0, summary.find(" routes")) + " optimum=" + to_string(turns) + " proved\n");
        ++solved;
    }
    CHECK(solved > 800);
}

// Too large for the twin, so the proof is the evidence.
TEST(large_flyin_maps_are_proved) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        FlyinModel model = random_flyin(random, 600, 3000);
        for (int link = 0; link < 30; ++link) model.links[{link % 2, pick(random, 2, 1 + static_cast<int>(model.zones.size()))}] = 2;
        model.zones.resize(model.zones.size() + 2);
        const std::string map = text_for_seed(model, seed);
        const Outcome outcome = lem_in("--proof", map);
        if (outcome.status == 0) CHECK_HAS(output_of("check --optimal", map + outcome.out), " proved");
        else CHECK_HAS(outcome.err, "no route");
    }
}

TEST(the_two_still_solvers_agree_where_every_capacity_is_one) {
    for (unsigned seed = 0; seed < 300; ++seed) {
        std::mt19937 random(seed);
        const Model ants = random_still(random, 300, 500);
        FlyinModel drones;
        drones.drones = ants.ants;
        drones.zones.resize(ants.rooms);
        for (const auto &link : ants.links) drones.links[link] = 1;
        const Outcome wanted = lem_in("--summary --dialect 01edu", ants.text()), got = lem_in("--summary", text_for_seed(drones, seed));
        CHECK_EQ(got.status, wanted.status);
        if (wanted.status == 0) CHECK_EQ(figure(got.out, "turns="), figure(wanted.out, "turns="));
    }
}

TEST(the_flyin_example_to_the_byte) {
    CHECK_EQ(output_of("", sample("mast")), "D1-yard-mast\nD1-mast D2-yard-mast\nD1-roof D2-mast D3-yard-mast\nD2-roof D3-mast\nD3-roof\n");
    CHECK_EQ(output_of("--summary --proof", sample("mast")), "turns=5 moves=9 routes=1\n#proof\n#toll mast-roof 2\n");
    CHECK_EQ(output_of("--routes", sample("restricted-pays-for-many")),
             "length=2 ants=4 rooms=yard lane roof\nlength=3 ants=8 rooms=yard airfield roof\n");
    CHECK_EQ(output_of("", sample("terminals-hold-any-number")), "D1-roof D2-roof\nD3-roof D4-roof\nD5-roof\n");
}

TEST(a_flyin_route_that_saves_no_turn_is_not_taken) {
    CHECK_EQ(output_of("--summary", sample("short-route-blocks-two")), "turns=8 moves=40 routes=2\n");
    CHECK_EQ(output_of("--summary", replaced_all(sample("short-route-blocks-two"), ": 10", ": 3")), "turns=5 moves=9 routes=1\n");
}

TEST(priority_decides_only_between_routes_of_one_length) {
    CHECK_EQ(output_of("", sample("priority")), "D1-express\nD1-roof\n");
    CHECK_HAS(output_of("--routes", replaced_all(sample("priority"), ": 1\n", ": 4\n")), "length=2 ants=2 rooms=yard express roof\nl");
    FlyinModel model;
    model.zones = {{}, {}, {}, {"priority", 1}, {"priority", 1}};
    model.links = {{{0, 2}, 1}, {{1, 2}, 1}, {{0, 3}, 1}, {{3, 4}, 1}, {{1, 4}, 1}};
    CHECK_EQ(output_of("", model.text()), "D1-z2\nD1-z1\n");
    model.zones[2].kind = "restricted";
    CHECK_EQ(output_of("", model.text()), "D1-z3\nD1-z4\nD1-z1\n");
}

TEST(a_small_maps_equal_routes_are_taken_in_its_order) {
    FlyinModel model;
    model.zones.resize(5);
    for (int zone = 2; zone < 5; ++zone) model.links[{0, zone}] = model.links[{1, zone}] = 1;
    CHECK_EQ(output_of("", model.text()), "D1-z2\nD1-z1\n");
}

TEST(a_lone_drone_takes_the_most_priority_zones_that_cost_no_turn) {
    int preferred = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        std::mt19937 random(seed);
        FlyinModel model = random_flyin(random, 40, 70);
        model.drones = 1;
        // Bellman and Ford's method, in thousandths of a turn, of which a priority zone saves one.
        const auto cost = [&](int zone) {
            const std::string &kind = model.zones[zone].kind;
            return kind == "blocked" ? 1000000 : kind == "restricted" ? 2000 : kind == "priority" ? 999 : 1000;
        };
        std::vector<int> least(model.zones.size(), 1000000);
        least[0] = 0;
        for (size_t round = 0; round < least.size(); ++round)
            for (const auto &[ends, capacity] : model.links)
                for (const auto &[from, to] : {ends, std::pair(ends.second, ends.first)})
                    least[to] = std::min(least[to], least[from] + cost(to));
        if (least[1] == 1000000) continue;
        int paid = 0;
        std::istringstream moves(output_of("", text_for_seed(model, seed)));
        for (std::string move; moves >> move;)
            if (move.find('-') == move.rfind('-')) paid += cost(std::stoi(move.substr(4)));
        CHECK_EQ(paid, least[1]);
        preferred += paid % 1000 != 0;
    }
    CHECK(preferred > 20);
}

// Each path cuts the hub off from its tree, so most are left to the blocking flow.
TEST(many_equal_routes_through_one_hub_are_all_filled) {
    FlyinModel model;
    model.drones = 4000;
    model.zones.resize(803);
    model.zones[2] = {"normal", 400};
    for (int zone = 3; zone < 803; ++zone) model.links[{zone % 2, zone}] = model.links[{2, zone}] = 1;
    CHECK_EQ(output_of("check", model.text() + output_of("--proof", model.text())), "OK turns=13 moves=16000 optimum=13 proved\n");
}

TEST(flyin_work_and_memory_follow_neither_drones_nor_capacities) {
    const auto map = [](const std::string &drones, const std::string &capacity) {
        return replaced_all(replaced_all(sample("restricted-pays-for-many"), ": 12", ": " + drones), "=3", "=" + capacity);
    };
    const std::string options = "--summary --max-ants 2147483647";
    const Outcome few = lem_in(options, map("12", "3")), many = lem_in(options, map("2147483647", "1000000"));
    CHECK_EQ(many.out, "turns=2150 moves=6442448792 routes=2\n");
    CHECK_EQ(many.peak_memory, few.peak_memory);
    CHECK_EQ(output_of(options, map("2147483647", "99999999999999999999999")), "turns=3 moves=6442450939 routes=2\n");
    CHECK_EQ(output_of(options, replaced_all(sample("mast"), ": 3", ": 2147483647")), "turns=2147483649 moves=6442450941 routes=1\n");
    Conditions conditions;
    conditions.discards_output = true;
    CHECK_EQ(lem_in("", map("300000", "100000"), conditions).peak_memory, lem_in("", map("12", "3"), conditions).peak_memory);
}

TEST(options_for_ants_are_refused_on_a_flyin_map) {
    for (const char *option : {"--max-routes 2", "--fewest-moves"}) {
        const Outcome outcome = lem_in(option, sample("mast"));
        CHECK_EQ(outcome.status, 2);
        CHECK_HAS(outcome.err, "this is a Fly-in map");
    }
}

TEST(generated_flyin_maps_state_their_optimum) {
    for (const std::string kind : {"", "--big", "--trap", "--rooms 1", "--rooms 500 --ants 7", "--trap --rooms 100"})
        for (int seed = 0; seed < 10; ++seed) {
            const std::string map = output_of("generate --flyin " + kind + " --seed " + to_string(seed));
            const Context context(kind + " " + to_string(seed));
            CHECK_EQ(figure(output_of("check", map + output_of("--proof", map)), "optimum="), figure(map, "required: "));
        }
    CHECK_HAS(lem_in("generate --flyin --grid").err, "do not go together");
    CHECK_HAS(lem_in("generate --flyin --trap --big").err, "do not go together");
    CHECK_HAS(lem_in("generate --flyin --rooms 250001").err, "up to 250000");
}

// Lines 5 and 6 are the short route's two zones.
TEST(each_flyin_trap_changes_the_optimum) {
    for (int seed = 0; seed < 200; ++seed) {
        const std::string map = output_of("generate --flyin --trap --seed " + to_string(seed));
        const Context context(map);
        const auto turns = [](const std::string &text) { return figure(output_of("--summary", text), "turns="); };
        CHECK(turns(replaced_all(map, "zone=restricted", "zone=blocked")) > turns(map));
        std::string wide_links, short_route_kept;
        const std::vector<std::string> lines = split(map, '\n');
        for (const std::string &line : lines) {
            const bool is_link = line.rfind("connection", 0) == 0, narrow = line.find('[') == std::string::npos;
            wide_links += line + (is_link && narrow ? " [max_link_capacity=9]\n" : "\n");
            const bool detour = line.rfind("hub:", 0) == 0 && line.find("max_drones") == std::string::npos && line != lines[4] && line != lines[5];
            short_route_kept += (detour ? replaced_all(line, "[", "[zone=blocked ") : line) + "\n";
        }
        CHECK(turns(wide_links) < turns(map));
        CHECK(turns(short_route_kept) > turns(map));
        const std::string one = output_of("generate --flyin --trap --ants 1 --seed " + to_string(seed));
        CHECK_EQ(turns(replaced_all(one, "zone=restricted", "zone=blocked")), turns(one));
    }
}
