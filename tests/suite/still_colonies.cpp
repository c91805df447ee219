#include "core/flow.h"
#include "model.hpp"
#include "modules.hpp"
#include "process.hpp"

using std::to_string;

static void compare_with_oracle(const Model &model, const std::string &dialect) {
    const std::string map = model.text();
    const Context context(dialect + " on\n" + map);
    const Outcome outcome = lem_in(dialect + " --proof", map);
    if (outcome.status != 0) {
        CHECK_HAS(outcome.err, "no route");
        CHECK_EQ(best_delivery(model, model.rooms).ants, 0);
        return;
    }
    CHECK_EQ(outcome.out.substr(0, map.size() + 1), map + "\n");
    const Replay run = replay(model, outcome.out);
    CHECK_EQ(run.foul, "");
    CHECK(run.proved && run.ascending && run.numbered_by_departure && run.frees_first);
    CHECK(best_delivery(model, run.turns - 1).ants < model.ants);
    CHECK_HAS(output_of(dialect + " --summary", map),
              "turns=" + to_string(run.turns) + " moves=" + to_string(run.moves) + " ");

    const Replay thrifty = replay(model, output_of(dialect + " --fewest-moves --proof", map));
    CHECK_EQ(thrifty.foul, "");
    CHECK(thrifty.proved && thrifty.numbered_by_departure && thrifty.frees_first);
    CHECK_EQ(thrifty.turns, run.turns);
    CHECK_EQ(thrifty.moves, best_delivery(model, run.turns).moves);
    CHECK_EQ(output_of(dialect + " --fewest-moves --summary", map),
             "turns=" + to_string(run.turns) + " moves=" + to_string(thrifty.moves) + " routes=-\n");
}

TEST(random_colonies_match_the_oracle_in_turns_and_fewest_moves) {
    for (unsigned seed = 0; seed < 1500; ++seed) {
        std::mt19937 random(seed);
        compare_with_oracle(random_still(random, 40, 25), "solve");
    }
}

TEST(a_narrow_direct_tunnel_is_one_route_among_others) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        Model model = random_still(random, 20, 25);
        model.link(0, 1);
        model.narrow = true;
        compare_with_oracle(model, "--dialect 01edu");
    }
}

// Too large for the oracle, so the proof is the evidence.
TEST(large_random_colonies_are_proved) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        const Context context("seed " + to_string(seed));
        std::mt19937 random(seed);
        Model model = random_still(random, seed < 4 ? 60000 : 3000, 20000);
        model.links.erase({0, 1});
        for (const char *arguments : {"--proof", "--proof --fewest-moves"})
            CHECK_HAS(output_of("check --optimal", output_of(arguments, model.text())), " proved");
    }
}

TEST(dense_colonies_match_the_oracle) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        std::mt19937 random(seed);
        Model model;
        model.ants = pick(random, 1, 40);
        model.rooms = 47;
        for (int a = 2; a < model.rooms; ++a) {
            const int layer = (a - 2) / 15;
            if (layer != 1 && pick(random, 0, 2) == 0) model.link(layer / 2, a);
            for (int b = 2; b < a; ++b)
                if (layer - (b - 2) / 15 < 2 && pick(random, 0, 3) > 0) model.link(a, b);
        }
        compare_with_oracle(model, "solve");
    }
}

TEST(the_first_example_to_the_byte) {
    const std::string map = read_file("maps/test1.map");
    CHECK_EQ(output_of("", map), map + "\nL1-hall L2-cellar\nL1-nest L2-larder L3-hall\nL2-nest L3-nest\n");
    CHECK_EQ(output_of("--routes", map),
             "length=2 ants=2 rooms=porch hall nest\nlength=3 ants=1 rooms=porch cellar larder nest\n");
    CHECK_EQ(output_of("--summary --proof", map), "turns=3 moves=7 routes=2\n#proof\n#toll hall 1\n");
    CHECK_EQ(lem_in("--progress", map).err, "turn 3: 3 of 3 ants have a way out\n");
}

TEST(sample_maps_take_their_known_turns) {
    const std::pair<std::string, const char *> samples[] = {
        {"bottleneck", "turns=9 moves=24 routes=1\n"},
        {"direct-tunnel", "turns=1 moves=5 routes=1\n"},
        {"fewer-routes-win", "turns=4 moves=6 routes=1\n"},
        {"repeated-and-self-links", "turns=4 moves=6 routes=1\n"},
        {"shortest-route-blocks-two", "turns=8 moves=40 routes=2\n"},
    };
    for (const auto &[name, summary] : samples)
        CHECK_EQ(output_of("--summary", read_file("maps/valid/" + name + ".map")), summary);
    for (const std::string &path : files_in("maps/valid")) {
        const std::string map = read_file(path), output = output_of("--proof", map);
        CHECK_EQ(output.substr(0, map.size()), map);
        CHECK_HAS(output_of("check --optimal", output), " proved");
    }
}

TEST(routes_that_gain_no_turn_are_not_taken) {
    std::string map = read_file("maps/valid/shortest-route-blocks-two.map");
    CHECK_EQ(output_of("--summary", map.replace(0, 2, "3")), "turns=5 moves=9 routes=1\n");
}

TEST(the_first_room_of_a_map_can_have_a_toll) {
    CHECK_HAS(output_of("--proof", "3\na 0 0\n##start\ns 0 0\n##end\ne 0 0\ns-a\na-e\n"), "\n#proof\n#toll a 2\n");
}

TEST(max_routes_gives_the_best_plan_with_that_many) {
    const std::string map = read_file("maps/valid/shortest-route-blocks-two.map");
    CHECK_EQ(output_of("--routes --max-routes 1", map), "length=3 ants=10 rooms=door a b nest\n");
    CHECK_EQ(output_of("--max-routes 9", map), output_of("", map));
    CHECK_EQ(output_of("check", output_of("--max-routes 1", map)), "OK turns=12 moves=30 optimum=8\n");
}

TEST(a_long_corridor_needs_no_deep_stack) {
    Model model;
    model.ants = 2;
    model.rooms = 200000;
    model.link(0, 2);
    for (int room = 2; room < model.rooms; ++room) model.link(room, room + 1 < model.rooms ? room + 1 : 1);
    CHECK_EQ(output_of("check", output_of("--proof", model.text())),
             "OK turns=200000 moves=399998 optimum=200000 proved\n");
}

static std::string with_ants(const char *path, const std::string &ants) {
    const std::string map = read_file(path);
    return ants + map.substr(map.find('\n'));
}

TEST(memory_does_not_grow_with_the_ants) {
    Conditions conditions;
    conditions.discards_output = true;
    for (const char *path : {"maps/test1.map", "maps/valid/direct-tunnel.map"})
        for (const char *arguments : {"solve", "--fewest-moves"})
            CHECK_EQ(lem_in(arguments, with_ants(path, "300000"), conditions).peak_memory,
                     lem_in(arguments, with_ants(path, "100"), conditions).peak_memory);
}

TEST(turns_and_moves_pass_two_to_the_31) {
    const std::string map = with_ants("maps/valid/corridor.map", "2147483647");
    const std::vector<std::string> lines = split(output_of("--summary --proof --max-ants 2147483647", map), '\n');
    CHECK_EQ(lines.at(0) + "\n" + lines.at(1), "turns=2147483649 moves=6442450941 routes=1\n#proof");
    // The one route has 3 tunnels, so any tolls on it with this sum are a proof, and no others.
    long long tolls = 0;
    for (size_t at = 2; at < lines.size(); ++at) {
        const std::vector<std::string> words = split(lines[at], ' ');
        CHECK(words.at(0) == "#toll" && (words.at(1) == "first" || words.at(1) == "second"));
        tolls += std::stoll(words.at(2));
    }
    CHECK_EQ(tolls, 2147483646);
    CHECK_EQ(output_of("--summary --fewest-moves --max-ants 2147483647", map),
             "turns=2147483649 moves=6442450941 routes=-\n");
}

TEST(output_passes_two_to_the_31_bytes) {
    const std::string name(400000, 'n');
    const std::string map = "6000\n##start\ns 0 0\n" + name + " 1 0\n##end\ne 2 0\ns-" + name + "\n" + name + "-e\n";
    uint64_t bytes = map.size() + 1;
    for (int ant = 1; ant <= 6000; ++ant) bytes += 2 * (to_string(ant).size() + 3) + name.size() + 1;
    Conditions conditions;
    conditions.discards_output = true;
    CHECK(bytes > 1ULL << 31);
    CHECK_EQ(lem_in("", map, conditions).bytes_written, bytes);
}

TEST(names_of_every_size_are_printed_whole) {
    for (size_t size = 1; size < 40; ++size) {
        const std::string name = std::string(size - 1, 'n') + "x";
        std::string map = "1\n##start\ns 0 0\n##end\ne 2 0\n", moves = "\nL1-";
        map.append(name).append(" 1 0\ns-").append(name).append("\ne-").append(name).append("\n");
        CHECK_EQ(output_of("", map), map + moves.append(name).append("\nL1-e\n"));
    }
}

TEST(a_played_turn_lists_no_move_for_a_route_that_has_sent_its_ants) {
    LoadedMap loaded("1\n##start\ns 0 0\na 0 0\n##end\ne 0 0\ns-a\na-e\n");
    t_plan plan;
    plan_open(&plan, &loaded.pool, &loaded.map.colony, plan_default_goal());
    CHECK(solve_tuned(&plan));
    t_playback *playback = plan_play(&plan);
    t_turn turn;
    for (const int room : {1, 2}) {
        CHECK(plan_next_turn(playback, &turn));
        CHECK_EQ(turn.count, 1U);
        CHECK_EQ(turn.moves[0].to, room);
    }
    CHECK(!plan_next_turn(playback, &turn));
}
