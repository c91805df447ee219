// Placed ants and goals, the fewest moves over time, and the proof over time.
#include <tuple>

#include "harness.hpp"
#include "model.hpp"
#include "process.hpp"

using std::to_string;

namespace {

// False where the colony has no solution.
bool matches_the_twin(const Model &model) {
    const Context context(model.text());
    const Outcome outcome = lem_in("", model.text());
    if (outcome.status != 0) {
        const int could = best_delivery(model, 100).ants;
        CHECK(could < model.ants);
        if (outcome.err.find("no route") == std::string::npos) CHECK_HAS(outcome.err, "only " + to_string(could) + " of the ");
        return false;
    }
    const Replay run = replay(model, outcome.out), fewest = replay(model, output_of("--fewest-moves", model.text()));
    CHECK_EQ(run.foul + fewest.foul, "");
    CHECK(run.ascending && fewest.frees_first);
    CHECK(run.turns == 0 || best_delivery(model, run.turns - 1).ants < model.ants);
    CHECK_EQ(fewest.turns, run.turns);
    CHECK_EQ(fewest.moves, best_delivery(model, run.turns).moves);
    const std::string figures = "turns=" + to_string(run.turns) + " moves=" + to_string(run.moves);
    CHECK_EQ(output_of("--summary", model.text()), figures + " routes=-\n");
    CHECK_EQ(output_of("check", output_of("--proof", model.text())), "OK " + figures + " optimum=" + to_string(run.turns) + " proved\n");
    return true;
}

const char kDoor[] = "3\n##ant\na 0 0\n##ant\nb 0 1\n##ant\nc 1 0\n##end\ne 2 0\na-c\nb-c\nc-e\n";

// The ants stand in the first rooms, and the end is the last.
std::string corridor(int rooms, int ants) {
    std::string map = to_string(ants) + "\n";
    for (int room = 0; room < rooms; ++room)
        map += (room < ants ? "##ant\nr" : room == rooms - 1 ? "##end\nr" : "r") + to_string(room) + " " + to_string(room) + " 0\n";
    for (int room = 1; room < rooms; ++room) map += "r" + to_string(room - 1) + "-r" + to_string(room) + "\n";
    return map;
}

}  // namespace

TEST(scattered_colonies_match_a_flow_over_rooms_and_turns) {
    int solved = 0;
    for (unsigned seed = 0; seed < 900; ++seed) {
        std::mt19937 random(seed);
        solved += matches_the_twin(seed % 3 ? random_scattered(random, 16, 8) : random_changing(random, 12, 8));
    }
    CHECK(solved > 500 && solved < 880);
}

// The search takes 64 turns a word, so these runs go well past one word, some with a start that gets walled.
TEST(long_runs_are_legal_and_proved) {
    int long_runs = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        std::mt19937 random(seed);
        Model model = seed % 2 ? random_scattered(random, 150, 140) : random_still(random, 40, 300);
        if (model.cycles.empty() && model.goals.empty()) model.cycles.resize(model.rooms);
        for (int room = 0; room < static_cast<int>(model.cycles.size()); ++room)
            if (room > 0 ? random() % 5 == 0 : seed % 4 == 0) model.cycles[room] = std::string(150, '0').replace(pick(random, 20, 90), 60, 60, '1');
        const Context context(model.text());
        const Outcome outcome = lem_in("--proof", model.text());
        if (outcome.status != 0) continue;
        const Replay run = replay(model, outcome.out.substr(0, outcome.out.find("#proof")));
        CHECK_EQ(run.foul, "");
        CHECK_HAS(output_of("check --optimal", outcome.out), " proved\n");
        long_runs += run.turns > 64;
    }
    CHECK(long_runs > 15);
}

// A crowd that spreads out is solved backwards, so its moves and its tolls are turned round.
TEST(crowds_that_spread_out_or_gather_match_the_flow) {
    int solved = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        std::mt19937 random(seed);
        Model model = random_scattered(random, 16, 8);
        if (model.goals.empty() || model.placed.empty()) continue;
        while (model.goals.size() > model.placed.size()) model.goals.erase(model.goals.begin());
        solved += matches_the_twin(model);
        std::swap(model.goals, model.placed);
        solved += matches_the_twin(model);
    }
    CHECK(solved > 40);
}

// Two goals share the one door of `hall`, so a goal that is farther away must stand in for one of them.
TEST(a_spreading_crowd_uses_farther_goals_where_the_nearest_share_a_door) {
    const std::string map = "3\n##ant\na 0 0\n##ant\nb 1 0\n##ant\nc 2 0\n##goal\nnear 0 1\nhall 1 1\n##goal\np 0 2\n##goal\nq 1 2\n"
                            "way 2 1\n##goal\nfar 2 2\n"
                            "a-near\nb-near\nc-near\na-hall\nb-hall\nc-hall\nhall-p\nhall-q\nc-way\nway-far\n";
    CHECK_HAS(output_of("check", output_of("--proof", map)), " optimum=2 proved\n");
}

TEST(ants_on_their_way_to_goals_do_not_wander) {
    const std::string map = output_of("generate --goals --rooms 2000 --seed 1");
    const auto moves = [&](const char *options) { return std::stoi(split(output_of(options, map), '=')[2]); };
    CHECK(2 * moves("--summary") <= 3 * moves("--summary --fewest-moves"));
}

TEST(a_proof_over_time_is_verified) {
    const std::string run = std::string(kDoor) + "\nL1-c L3-e\nL1-e L2-c\nL2-e\n#proof\n";
    CHECK_EQ(output_of("check", run + "#toll c @0\n#toll c @1\n"), "OK turns=3 moves=5 optimum=3 proved\n");
    const std::pair<const char *, const char *> faults[] = {
        {"#toll c @0\n", "an ant can be in \"e\" at turn 2 without meeting a toll"},
        {"#toll c @0\n#toll c @2\n", "an ant can be in \"e\" at turn 2"},
        {"#toll c @0\n#toll c @1\n#toll a @0\n", "the tolls are not fewer than the 3 ants"},
        {"#toll e @1\n", "neither the start nor the end"},
        {"#toll c 2\n", "is not #toll ROOM @TURN"},
        {"#toll c @-1\n", "is not #toll ROOM @TURN"},
    };
    for (const auto &[tolls, fault] : faults) CHECK_HAS(lem_in("check", run + tolls).out, fault);
}

TEST(fouls_among_scattered_ants_are_named) {
    CHECK_HAS(lem_in("check", std::string(kDoor) + "\nL1-c\n").out, "KO turn 1: L1 enters \"c\", where L3 is");
    const std::string relay = read_file("maps/scattered/relay.map");
    CHECK_HAS(lem_in("check", relay + "\nL1-aisle L2-bend\n").out, "KO turn 1: L2 is left in \"bend\", which is no goal");
    Conditions with_map;
    with_map.descriptor_3 = "1\n##ant\na 0 0\n##goal\nb 1 0\na-b\n";
    CHECK_HAS(lem_in("check --map-fd 3", "1\n##ant\n##goal\na 0 0\nb 1 0\na-b\n", with_map).out, "other ##ant or ##goal commands");
}

TEST(ant_and_goal_commands_have_their_errors) {
    const std::pair<const char *, const char *> cases[] = {
        {"2\n##ant\na 0 0\n##end\ne 1 0\na-e\n", "line 2: the map has 1 room with ##ant, and the ant count is 2"},
        {"1\na 0 0\n##ant\n##end\ne 1 0\na-e\n", "line 3: ##ant on the end"},
        {"1\n##ant\n##cycle 10\na 0 0\n##end\ne 1 0\na-e\n", "line 2: ##ant on a room that is walled at turn 0"},
        {"1\n##ant\n##cycle 01\na 0 0\n##goal\ne 1 0\na-e\n", "line 5: ##goal and ##cycle do not go together"},
        {"1\n##ant\n##ant\na 0 0\n##end\ne 1 0\na-e\n", "line 3: ##ant has no room of its own"},
        {"1\n##ant\na 0 0\ne 1 0\n##goal\na-e\n", "line 5: ##goal has no room of its own"},
        {"1\n##goal\n##start\na 0 0\n", "line 2: ##goal on the start"},
        {"2\n##start\na 0 0\n##goal\ne 1 0\na-e\n", "only 1 of the 2 ants can reach a goal of their own"},
        {"3\n##ant\na 0 0\n##ant\nb 1 0\n##goal\nc 2 0\n##ant\nd 0 1\n##goal\ne 1 1\n##goal\nf 2 1\na-b\nb-c\nd-e\ne-f\n",
         "only 2 of the 3 ants can reach a goal of their own"},
    };
    for (const auto &[map, error] : cases) CHECK_HAS(lem_in("", map).err, error);
}

TEST(ant_and_goal_are_unknown_commands_beside_a_start_and_an_end) {
    const std::string map = "##goal\n2\n##ant\n##ant\nb 0 1\n##start\na 0 0\n##goal\n##end\ne 1 0\na-e\n##ant\n";
    CHECK_EQ(output_of("", map), map + "\nL1-e L2-e\n");
    CHECK_HAS(lem_in("--no-comments", map).err, "line 3: unknown command \"##ant\"");
    CHECK_HAS(lem_in("--dialect 42", kDoor).err, "no ##start");
}

TEST(convert_makes_crowds_of_scenarios_and_floor_plans) {
    const std::string map = "type octile\nheight 1\nwidth 3\nmap\n...\nversion 1\n0\tmy map.map\t3\t1\t0\t0\t1\t0\t1\n0 m 3 1 1 0 2 0 1\n";
    const std::string links = "0_0-1_0\n1_0-2_0\n";
    CHECK_EQ(output_of("convert", map), "2\n##ant\n0_0 0 0\n##ant\n##goal\n1_0 1 0\n##goal\n2_0 2 0\n" + links);
    CHECK_EQ(output_of("convert --ants 1", map), "1\n##ant\n0_0 0 0\n##goal\n1_0 1 0\n2_0 2 0\n" + links);
    CHECK_EQ(output_of("convert", "SSE\n"), "2\n##ant\n0_0 0 0\n##ant\n1_0 1 0\n##end\n2_0 2 0\n" + links);
    CHECK_HAS(output_of("--summary", output_of("convert", "#####\n.S.S.\n#####\n")), "turns=1 ");
}

TEST(generate_makes_crowds_that_can_be_solved_or_refuses) {
    for (int rooms = 1; rooms < 60; ++rooms)
        for (const std::string kind : {"--goals", "--evacuation"}) {
            const std::string map = output_of("generate --seed 1 --ants " + to_string(1 + rooms % 7) + " --rooms " + to_string(rooms) + " " + kind);
            CHECK_HAS(output_of("check", output_of("--proof", map)), " proved\n");
        }
    const Outcome outcome = lem_in("generate --changing --seed 1 --ants 10000000");
    CHECK_EQ(outcome.status, 2);
    CHECK_HAS(outcome.err, "passes the limit of 268435456 rooms x turns");
}

// One search sees every cell of a corridor that no ant can enter. Where rooms open every other turn, each is an interval.
TEST(memory_follows_the_walls_and_not_rooms_times_turns) {
    const int rooms = 600, turns = 3000;
    for (const auto &[cycle, bytes_a_cell] : {std::pair{"01", 128}, {"0", 2}}) {
        std::string map = "1\n##end\n##cycle " + std::string(turns - 1, '1') + "0\nout 0 1\n";
        for (int room = 0; room < rooms; ++room) map += std::string("##cycle ") + (room % 2 && cycle[1] ? "10" : cycle) + "\nr" + to_string(room) + " 1 1\n";
        map += "##ant\nhome 0 0\n";
        for (int room = 1; room < rooms; ++room) map += "r" + to_string(room - 1) + "-r" + to_string(room) + "\n";
        const Outcome outcome = lem_in("--summary", map + "home-out\nr2-out\n");
        CHECK_HAS(outcome.out, "turns=" + to_string(turns - 1) + " ");
        const Context peak(to_string(outcome.peak_memory) + " bytes");
        CHECK(outcome.peak_memory < size_t{rooms} * turns * bytes_a_cell);
    }
    const Outcome fewest = lem_in("--summary --fewest-moves", output_of("generate --evacuation --rooms 2000 --seed 1"));
    CHECK(fewest.peak_memory < size_t{2000} * 40 * size_t(std::stoi(split(fewest.out, '=')[1]) + 64));
}

TEST(the_fewest_moves_have_a_limit_of_their_own) {
    const std::string map = output_of("generate --changing --rooms 300 --ants 100000 --seed 1");
    CHECK_HAS(lem_in("--fewest-moves", map).err, "pass the limit of 8388608 for the fewest moves");
}

TEST(a_few_ants_cost_their_moves_however_many_rooms_and_turns) {
    const Outcome outcome = lem_in("--proof", corridor(50000, 3));
    CHECK(outcome.peak_memory < 50000000);
    CHECK_EQ(output_of("check", outcome.out), "OK turns=49999 moves=149994 optimum=49999 proved\n");
}

TEST(a_crowd_takes_a_turn_an_ant_at_a_door) {
    for (const int ants : {2, 7, 64, 300}) {
        std::string map = to_string(ants) + "\ndoor 0 0\n", tunnels;
        for (int ant = 0; ant < ants; ++ant) {
            map += "##ant\na" + to_string(ant) + " 1 " + to_string(ant) + "\n##goal\ng" + to_string(ant) + " 2 " + to_string(ant) + "\n";
            tunnels += "a" + to_string(ant) + "-door\ndoor-g" + to_string(ant) + "\n";
        }
        CHECK_HAS(output_of("check", output_of("--proof", map + tunnels)), "optimum=" + to_string(ants + 1) + " proved\n");
    }
}

// The hub is every ant's shortest way and takes one a turn, so the searches have to be guided round it.
TEST(a_crowd_goes_round_a_full_short_cut) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        std::mt19937 random(seed);
        const int width = 5, hub = 2, first = 3;
        Model model;
        model.rooms = first + width * 20;
        model.ants = 25;
        for (int room = first; room < model.rooms; ++room) {
            if ((room - first) % width > 0) model.link(room - 1, room);
            if (room - width >= first) model.link(room - width, room);
            if (random() % 3 == 0) model.link(hub, room);
        }
        for (int ant = 0; ant < model.ants; ++ant) model.placed.insert(first + ant), model.goals.insert(model.rooms - 1 - ant);
        CHECK(matches_the_twin(model));
    }
}

TEST(limits_over_time_refuse_before_the_work) {
    const std::tuple<const char *, std::string, const char *> cases[] = {
        {"", corridor(40000, 20000), "599990000 moves to make or more, which passes the limit of 268435456"},
        {"--fewest-moves", corridor(4000, 2000), "pass the limit of 8388608 for the fewest moves"},
        {"view", corridor(4000, 2000), "4000000"},
    };
    for (const auto &[options, map, message] : cases) {
        const Outcome outcome = lem_in(options, map);
        CHECK_HAS(outcome.err, message);
        CHECK(outcome.peak_memory < 16 << 20);
    }
}

// Two doors lead to the end, and all the ants are behind one, so the ring round the end shows only half of the turns.
TEST(a_crowd_past_the_limit_is_refused_before_its_turns_are_built) {
    std::mt19937 random(1);
    Model model;
    model.rooms = 30000;
    model.ants = 10000;
    for (int room = 2; room < 400; ++room) model.link(room < 4 ? 1 : room - 2, room);
    for (int room = 400; room < model.rooms; ++room) model.link(room < 450 ? 399 : pick(random, room - 50, room - 1), room);
    while (static_cast<int>(model.placed.size()) < model.ants) model.placed.insert(pick(random, 400, model.rooms - 1));
    const Outcome outcome = lem_in("", model.text());
    CHECK_HAS(outcome.err, "30000 rooms need more than 8946 turns");
    CHECK(outcome.peak_memory < 300 << 20);
}

// A plan for this map would hold a million moves.
TEST(check_solves_nothing_where_the_proof_holds) {
    const std::string map = corridor(2000, 700), proved = output_of("--proof", map);
    const Outcome with_proof = lem_in("check", proved), without = lem_in("check", output_of("", map));
    CHECK_HAS(with_proof.out, " optimum=1999 proved\n");
    CHECK_HAS(without.out, " optimum=1999\n");
    CHECK(10 * with_proof.peak_memory < without.peak_memory);
}

TEST(a_toll_that_is_listed_twice_counts_once) {
    const std::string run = std::string(kDoor) + "\nL1-c L3-e\nL1-e L2-c\nL2-e\n#proof\n";
    CHECK_HAS(output_of("check", run + "#toll c @0\n#toll c @1\n#toll c @0\n#toll c @1\n"), " proved\n");
}

// Crowds like these are handed from the search by ants to the search by turns.
TEST(crowds_that_queue_in_a_corner_get_the_fewest_turns) {
    for (unsigned seed = 0; seed < 24; ++seed) {
        std::mt19937 random(seed);
        const int side = 10 + seed % 8, rooms = side * side;
        std::string map, tunnels;
        int ants = 0;
        for (int room = 0; room < rooms; ++room) {
            const bool has_ant = room > 0 && random() % 2;
            ants += has_ant;
            map += room == 0 ? "##end\n" : has_ant ? "##ant\n" : seed % 2 && random() % 4 == 0 ? "##cycle 001\n" : "";
            map += "r" + to_string(room) + " " + to_string(room) + " 0\n";
            if (room % side > 0) tunnels += "r" + to_string(room - 1) + "-r" + to_string(room) + "\n";
            if (room >= side) tunnels += "r" + to_string(room - side) + "-r" + to_string(room) + "\n";
        }
        map.insert(0, to_string(ants) + "\n").append(tunnels);
        const Context context(map);
        for (const char *options : {"--proof", "--proof --fewest-moves"})
            CHECK_HAS(output_of("check --optimal", output_of(options, map)), " proved\n");
    }
}
