#include "harness.hpp"
#include "model.hpp"
#include "process.hpp"

using std::to_string;

// The turns of a legal run, or -1 where the colony is refused.
static int turns_of(const Model &model, const Outcome &outcome) {
    if (outcome.status != 0) {
        CHECK_EQ(outcome.status, 1);
        CHECK_EQ(outcome.out, "ERROR\n");
        return -1;
    }
    const Replay run = replay(model, outcome.out);
    CHECK_EQ(run.foul, "");
    CHECK(run.ascending && run.numbered_by_departure);
    const std::string figures = "turns=" + to_string(run.turns) + " moves=" + to_string(run.moves);
    CHECK_EQ(output_of("--summary", model.text()), figures + " routes=-\n");
    CHECK_EQ(output_of("check", outcome.out), "OK " + figures + " optimum=" + to_string(run.turns) + "\n");
    CHECK_HAS(output_of("check", output_of("--proof", model.text())), " proved\n");
    return run.turns;
}

TEST(tiny_changing_colonies_match_an_exhaustive_search) {
    int trapped = 0;
    for (unsigned seed = 0; seed < 500; ++seed) {
        std::mt19937 random(seed);
        const Model model = random_changing(random, 6, 3);
        const Context context(model.text());
        const int turns = turns_of(model, lem_in("", model.text()));
        CHECK_EQ(turns, exhaustive_turns(model));
        trapped += turns < 0;
    }
    CHECK(trapped > 50 && trapped < 400);
}

TEST(changing_colonies_match_a_flow_over_rooms_and_turns) {
    int partly_trapped = 0;
    for (unsigned seed = 0; seed < 1500; ++seed) {
        std::mt19937 random(seed);
        Model model = random_changing(random, 14, 8);
        if (seed % 3 == 0) model.cycles[0].clear();
        const Context context(model.text());
        const Outcome outcome = lem_in("", model.text());
        const int turns = turns_of(model, outcome);
        if (turns > 0) {
            CHECK(best_delivery(model, turns - 1).ants < model.ants);
            continue;
        }
        const int could = best_delivery(model, 100).ants;
        if (could > 0 || outcome.err.find("no route") == std::string::npos)
            CHECK_HAS(outcome.err, "only " + to_string(could) + " of the " + to_string(model.ants) + " ants");
        partly_trapped += could > 0;
    }
    CHECK(partly_trapped > 50);
}

TEST(ants_wait_and_step_back) {
    const auto moves = [](const char *path) {
        const std::string map = read_file(path);
        return output_of("", map).substr(map.size() + 1);
    };
    CHECK_EQ(moves("maps/changing/drawbridge.map"), "#wait\n#wait\nL1-bridge\nL1-castle L2-bridge\nL2-castle\n");
    CHECK_EQ(moves("maps/changing/step-aside.map"), "L1-shed\nL1-porch\nL1-gate\nL1-nest\n");
    CHECK_EQ(moves("maps/changing/direct-tunnel.map"), "#wait\n#wait\nL1-nest L2-nest L3-nest L4-nest\n");
}

// The flow here sends one ant back into the start while another leaves by the same tunnel.
TEST(ants_never_swap_at_the_start) {
    Model model;
    model.ants = 4;
    model.rooms = 7;
    model.links = {{0, 2}, {0, 4}, {0, 5}, {0, 6}, {1, 3}, {3, 6}, {4, 5}};
    model.cycles = {"0100", "0000", "0000", "0111", "1000", "0011", "0000"};
    const int turns = turns_of(model, lem_in("", model.text()));
    CHECK_EQ(best_delivery(model, turns).ants, 4);
    CHECK_EQ(best_delivery(model, turns - 1).ants, 3);
}

TEST(progress_counts_the_ants_with_a_way_out) {
    CHECK_EQ(lem_in("--progress", read_file("maps/changing/drawbridge.map")).err,
             "turn 4: 1 of 2 ants have a way out\nturn 5: 2 of 2 ants have a way out\n");
}

TEST(options_for_still_colonies_are_refused_on_changing_ones) {
    for (const std::string option : {"--routes", "--max-routes"}) {
        const Outcome outcome =
            lem_in(option + (option == "--max-routes" ? " 2" : ""), read_file("maps/changing/drawbridge.map"));
        CHECK_EQ(outcome.status, 2);
        CHECK_HAS(outcome.err, option + " is for still colonies");
    }
}

static Model corridor(int rooms, int ants) {
    Model model;
    model.ants = ants;
    model.rooms = rooms;
    model.cycles.resize(rooms);
    for (int room = 2; room <= rooms; ++room) model.link(room == 2 ? 0 : room - 1, room == rooms ? 1 : room);
    return model;
}

TEST(a_long_common_period_is_refused) {
    Model model = corridor(6, 1);
    model.cycles = {"", "", "1" + std::string(100, '0'), "1" + std::string(102, '0'), "1" + std::string(106, '0'), ""};
    CHECK_HAS(lem_in("", model.text()).err, "with room \"r4\" the cycles repeat only every 1113121 turns");
    const std::string run = model.text() + "\nL1-r2\nL1-r3\nL1-r4\nL1-r5\nL1-r1\n";
    CHECK_EQ(lem_in("check", run).out, "OK turns=5 moves=5\n");
    const Outcome checked = lem_in("check --optimal", run);
    CHECK_EQ(checked.out, "");
    CHECK_HAS(checked.err, "a period of 1000000");
}

TEST(too_many_rooms_times_turns_are_refused_before_they_are_built) {
    // Too slow even with no walls; and too slow only for the one narrow gate.
    for (const int ants : {10000000, 400000}) {
        Model model = corridor(100, ants);
        model.cycles[50] = ants > 400000 ? "0" : "0111111111";
        const Outcome outcome = lem_in("", model.text());
        CHECK_HAS(outcome.err, "passes the limit of 268435456 rooms x turns");
        CHECK(outcome.peak_memory < 1000000);
    }
}

// The lower bound counts the openings of each gate, and does not see that two gates seldom open in step.
TEST(a_colony_that_outgrows_the_limit_on_the_way_is_refused_there) {
    Model model = corridor(4, 1500000);
    model.cycles[2] = "0011";
    model.cycles[3] = "0011";
    CHECK_HAS(output_of("--summary", model.text()), "turns=6000002 ");
    model.rooms = 1 << 6;
    model.cycles.resize(model.rooms);
    CHECK_HAS(lem_in("", model.text()).err, "64 rooms need more than 4194303 turns");
}

TEST(the_work_on_a_periodic_colony_does_not_grow_with_the_ants) {
    const auto solved = [](const char *ants) { return lem_in("--summary", output_of(std::string("generate --changing --rooms 300 --seed 1 --ants ") + ants)); };
    const Outcome few = solved("10000"), many = solved("900000");
    CHECK_EQ(many.status, 0);
    CHECK_EQ(many.peak_memory, few.peak_memory);
}

TEST(many_ants_file_through_a_small_changing_colony) {
    Model model = corridor(4, 100000);
    model.cycles[3] = "011";
    CHECK_HAS(output_of("check", output_of("", model.text())), "OK turns=300001 moves=300000 ");
}
