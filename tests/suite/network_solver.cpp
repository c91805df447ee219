// The fewest turns of a network, its proof and its earliest plan, against a naive twin.
#include "harness.hpp"
#include "model.hpp"
#include "network_model.hpp"
#include "process.hpp"

using std::to_string;

namespace {

// False where the network has no solution.
bool matches_the_twin(const NetworkModel &model, bool is_earliest) {
    const Context context(model.text());
    const Outcome outcome = lem_in(is_earliest ? "--proof --earliest" : "--proof", model.text());
    if (outcome.status != 0) {
        CHECK_HAS(outcome.err, "only " + to_string(model.most_out(40 + 6 * model.ants())) + " of the " + to_string(model.ants()));
        return false;
    }
    const std::vector<int> finished = model.replay(outcome.out);
    const int turns = static_cast<int>(finished.size());
    CHECK_EQ(finished.back(), model.ants());
    CHECK(model.most_out(turns - 1) < model.ants());
    for (int turn = 1; is_earliest && turn < turns; turn += 1 + turn / 16) CHECK_EQ(finished[turn - 1], model.most_out(turn));
    const std::string summary = output_of(is_earliest ? "--summary --earliest" : "--summary", model.text());
    CHECK_EQ(output_of("check", outcome.out),
             "OK " + summary.substr(0, summary.find(" routes=-")) + " optimum=" + to_string(turns) + " proved\n");
    return true;
}

std::string queue_at_a_door(long ants) {
    return to_string(ants) + "\nhome 0 0 [ants=" + to_string(ants) +
           "]\nhall 1 0 [capacity=any]\nout 2 0 [exit]\nhome-hall [capacity=9]\nhall-out [capacity=2]\n";
}

}  // namespace

TEST(networks_match_a_naive_flow_over_time) {
    int solved = 0;
    for (unsigned seed = 0; seed < 600; ++seed) {
        std::mt19937 random(seed);
        solved += matches_the_twin(random_network(random, 9, 1, seed % 2), seed % 4 == 0);
    }
    CHECK(solved > 300 && solved < 560);
}

// These wait for longer than a block of a room's row.
TEST(crowded_networks_match_it_too) {
    int solved = 0;
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        solved += matches_the_twin(random_network(random, 7, 12, seed % 2), seed % 4 == 0);
    }
    CHECK(solved > 25);
}

TEST(an_earliest_plan_on_other_maps_is_legal_and_has_the_most_out_at_each_turn) {
    int solved = 0;
    for (unsigned seed = 0; seed < 200; ++seed) {
        std::mt19937 random(seed);
        const Model model = seed % 2 ? random_changing(random, 10, 8) : random_still(random, 12, 14);
        const Context context(model.text());
        const Outcome outcome = lem_in("--earliest --proof", model.text());
        if (outcome.status != 0) continue;
        ++solved;
        CHECK_HAS(output_of("check --optimal", outcome.out), " proved\n");
        const std::vector<std::string> rows = split(output_of("--earliest --print arrivals", model.text()), '\n');
        for (size_t turn = 1; turn < rows.size(); ++turn)
            CHECK_EQ(std::stoi(split(rows[turn], '\t')[1]), best_delivery(model, static_cast<int>(turn)).ants);
    }
    CHECK(solved > 100);
    for (int seed = 0; seed < 60; ++seed) {
        const std::string map = output_of("generate --flyin --seed " + to_string(seed));
        CHECK_HAS(output_of("check --optimal", map + output_of("--earliest --proof", map)), " proved\n");
    }
}

TEST(earliest_is_refused_where_no_such_plan_need_exist) {
    CHECK_HAS(lem_in("--earliest", read_file("maps/networks/fire.map")).err, "\"roof\" has one");
    CHECK_EQ(lem_in("--earliest", read_file("maps/scattered/relay.map")).status, 2);
}

TEST(stranded_ants_are_counted_and_their_rooms_named) {
    CHECK_EQ(lem_in("", read_file("maps/networks/cut-off.map")).err,
             "ERROR: only 9 of the 12 ants can reach an exit; stranded are 3 in \"cellar\"\n");
    std::string map = "12\nout 0 0 [exit]\n";
    for (int room = 0; room < 12; ++room) map += "r" + to_string(room) + " 0 0 [ants=1]\n";
    CHECK_HAS(lem_in("", map + "r0-out\nout-r1 [one-way]\n").err, "only 1 of the 12 ants can reach an exit; stranded are 1 in \"r1\", ");
    CHECK_HAS(lem_in("", map + "r0-out\n").err, "1 in \"r8\" and some in 3 other rooms");
}

TEST(a_network_past_the_limit_is_refused_before_it_is_laid_out) {
    for (const std::string &map : {queue_at_a_door(1000000000), std::string("1\na 0 0 [ants=1]\nb 1 0 [exit]\na-b [turns=1000000000]\n")}) {
        const Outcome outcome = lem_in("--summary --max-ants 1000000000", map);
        CHECK_HAS(outcome.err, "passes the limit of 67108864");
        CHECK(outcome.peak_memory < 1000000);
    }
}

TEST(a_networks_memory_follows_its_turns_and_not_its_ants) {
    const std::string map = "2000000000\na 0 0 [ants=1000000000]\nb 0 1 [ants=1000000000]\nout 1 0 [exit]\n"
                            "a-b [capacity=any]\nb-out [capacity=700000000 turns=2]\n";
    const Outcome outcome = lem_in("--print arrivals --max-ants 2000000000", map);
    CHECK_HAS(outcome.out, "\n4\t2000000000\t2000000000\n");
    CHECK(outcome.peak_memory < 1000000);
    CHECK_EQ(output_of("--summary", queue_at_a_door(100000)), "turns=50001 moves=200000 routes=-\n");
}

TEST(bottlenecks_are_named_heaviest_first_on_every_kind_of_map) {
    CHECK_EQ(output_of("--bottlenecks", read_file("maps/networks/fire.map")),
             "The tunnel from \"main\" to \"street\" is full from turn 2 to 6: 20 ants, 4 a turn.\n"
             "The tunnel from \"lift\" to \"street\" is full in 4 of the turns from 2 to 6: 12 ants, 3 a turn.\n"
             "The tunnel from \"ward\" to \"roof\" is full from turn 1 to 6: 6 ants, 1 a turn.\n"
             "\"main\" closes in turn 6, while ants could still use it.\n");
    CHECK_EQ(output_of("--bottlenecks", "5\na 0 0 [ants=5]\nnear 1 0 [exit=4]\nfar 2 0 [exit]\na-near [capacity=9]\na-far [turns=7]\n"),
             "The exit \"near\" is full: it admits 4 ants.\n");
    CHECK_EQ(output_of("--bottlenecks", "2\na 0 0 [ants=1]\nb 0 1 [ants=1]\nout 1 0 [exit]\na-out\nb-out [turns=7]\n"),
             "No room or tunnel is a bottleneck: the way out from \"b\" takes 7 turns.\n");
    for (const char *rooms : {"s 0 0 [closes=1]\nout 0 0 [exit]\ns-out\n", "s 0 0 [exit closes=1]\nout 0 0 [exit]\n"})
        CHECK_EQ(output_of("--bottlenecks", std::string("1\na 0 0 [ants=1]\n") + rooms + "a-s\na-out [turns=20]\n"),
                 "\"s\" closes in turn 1, while ants could still use it.\n");
    CHECK_EQ(output_of("--bottlenecks", read_file("maps/test1.map")), "The room \"hall\" is full for 1 turn: 1 ant, 1 a turn.\n");
    CHECK_HAS(output_of("--bottlenecks", read_file("maps/scattered/one-door.map")), "The room \"shelf\" is full in turn 1:");
}

TEST(generated_networks_are_solved_and_proved) {
    for (const std::string kind : {"--building", "--roads"})
        for (const std::string size : {"--rooms 1", "--rooms 60", "--rooms 30 --ants 1", "--rooms 30 --ants 777"}) {
            const std::string map = output_of(std::string("generate --seed 3 ").append(kind).append(" ").append(size));
            const Context context(map);
            CHECK_HAS(output_of("check --optimal", output_of("--proof", map)), " proved\n");
            CHECK_EQ(output_of("convert", map), map);
        }
}
