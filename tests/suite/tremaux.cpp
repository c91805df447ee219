#include <algorithm>
#include <map>

#include "harness.hpp"
#include "model.hpp"
#include "process.hpp"

namespace {

// Follows a walk from room 0, and holds each step to the rules.
struct Walk {
    const Model &model;
    std::map<std::pair<int, int>, int> marks;
    std::set<int> visited{0};
    int room = 0, steps = 0, must_return_to = -1;

    int &marks_to(int from, int to) { return marks[{std::min(from, to), std::max(from, to)}]; }

    std::vector<int> ways_marked(int from, int count) {
        std::vector<int> ways;
        for (int to = 0; to < model.rooms; ++to)
            if (model.linked(from, to) && marks_to(from, to) == count) ways.push_back(to);
        return ways;
    }

    void step(int to) {
        CHECK(room != 1 && model.linked(room, to));
        CHECK(marks_to(room, to) < 2);
        if (must_return_to >= 0) CHECK_EQ(to, must_return_to);
        else if (marks_to(room, to) == 1) CHECK(ways_marked(room, 0).empty());
        const bool by_new_passage = marks_to(room, to)++ == 0, was_visited = !visited.insert(to).second;
        must_return_to = by_new_passage && was_visited ? room : -1;
        room = to;
        ++steps;
    }

    // Fails unless the once-marked passages are one simple route, and no more.
    std::vector<int> once_marked_route() {
        std::vector<int> route{0};
        while (route.back() != 1) {
            const std::vector<int> ways = ways_marked(route.back(), 1);
            CHECK_EQ(ways.size(), 1U);
            marks_to(route.back(), ways[0]) = 2;
            route.push_back(ways[0]);
        }
        for (const auto &passage : marks) CHECK(passage.second != 1);
        return route;
    }
};

int shortest(const Model &model) {
    std::vector<int> distance(model.rooms, model.rooms);
    distance[0] = 0;
    for (int round = 0; round < model.rooms; ++round)
        for (const auto &[a, b] : model.links) {
            distance[a] = std::min(distance[a], distance[b] + 1);
            distance[b] = std::min(distance[b], distance[a] + 1);
        }
    return distance[1] < model.rooms ? distance[1] : -1;
}

Model random_graph(std::mt19937 &random) {
    Model model;
    model.rooms = pick(random, 2, 20);
    for (int count = pick(random, 0, 2 * model.rooms); count > 0; --count) {
        const int a = pick(random, 0, model.rooms - 1);
        model.link(a, pick(random, 0, model.rooms - 1));
    }
    return model;
}

std::string sample(const std::string &name) { return read_file("maps/mazes/" + name); }

}  // namespace

TEST(tremaux_keeps_the_rules_on_random_graphs_and_seeds) {
    std::mt19937 random(1);
    int trapped = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        const Model model = seed % 3 ? random_graph(random) : random_still(random, 25, 1);
        const std::string command = "tremaux --seed " + std::to_string(seed), map = model.text();
        const Context which(command), where(map);
        Walk walk{model, {}};
        for (const std::string &line : split(lem_in(command + " --moves", map).out, '\n'))
            if (line.rfind("L1-r", 0) == 0) walk.step(std::stoi(line.substr(4)));
        const Outcome outcome = lem_in(command, map);
        const std::string walked = " walked=" + std::to_string(walk.steps) + " shortest=";
        if (shortest(model) < 0) {
            ++trapped;
            CHECK_EQ(walk.room, 0);
            for (const int room : walk.visited) CHECK(walk.ways_marked(room, 0).empty() && walk.ways_marked(room, 1).empty());
            CHECK_EQ(outcome.out, "route=none" + walked + "none\n");
            CHECK_EQ(outcome.status, 1);
            continue;
        }
        CHECK_EQ(walk.room, 1);
        const std::vector<int> route = walk.once_marked_route();
        std::ostringstream wanted;
        for (const int room : route) wanted << 'r' << room << (room == 1 ? '\n' : ' ');
        wanted << "route=" << route.size() - 1 << walked << shortest(model) << '\n';
        CHECK_EQ(outcome.out, wanted.str());
        CHECK_EQ(outcome.status, 0);
    }
    CHECK(trapped > 100 && trapped < 900);
}

TEST(tremaux_finds_the_exit_behind_a_loop_whichever_way_it_turns) {
    std::set<std::string> summaries;
    for (int seed = 0; seed < 50; ++seed) {
        const std::string summary = output_of("tremaux --summary --seed " + std::to_string(seed), sample("loop-before-exit.txt"));
        CHECK_EQ(summary.rfind("route=", 0), 0U);
        CHECK_HAS(summary, " shortest=12\n");
        summaries.insert(summary);
    }
    CHECK(summaries.size() > 3);
}

TEST(tremaux_counts_a_repeated_link_as_one_passage) {
    CHECK_EQ(lem_in("tremaux", "1\n##start\na 0 0\nb 0 0\n##end\nc 0 0\na-b\nb-a\na-a\n").out,
             "route=none walked=2 shortest=none\n");
}

TEST(tremaux_draws_the_route_and_what_it_gave_up) {
    const std::string maze = sample("loop-before-exit.txt");
    CHECK_EQ(output_of("tremaux", maze),
             "#########\n"
             "#S****xx#\n"
             "#x###*#x#\n"
             "#x#E#*xx#\n"
             "#x#*#*###\n"
             "###***xx#\n"
             "#########\n"
             "route=12 walked=34 shortest=12\n");
    CHECK_EQ(output_of("tremaux --seed 1", maze), output_of("tremaux", maze));
    CHECK_EQ(output_of("tremaux", "1011\n1001\n1101\n"), "#S##\n#**#\n##E#\nroute=3 walked=3 shortest=3\n");
    CHECK_EQ(output_of("tremaux", "#E#E#\n#S#.#\n#####\n"), "#E#E#\n#S# #\n#####\nroute=1 walked=1 shortest=1\n");
}

TEST(tremaux_gives_up_everything_in_reach_where_there_is_no_route) {
    const Outcome outcome = lem_in("tremaux", sample("no-route.txt"));
    CHECK_EQ(outcome.out, "#########\n#Sxxxx# #\n#x#x#x# #\n#xxxxx#E#\n#########\nroute=none walked=28 shortest=none\n");
    CHECK_EQ(outcome.err, "ERROR: no route from the start to the end\n");
    CHECK_EQ(outcome.status, 1);
}

TEST(tremaux_draws_a_lines_maze_as_it_was_drawn) {
    CHECK_EQ(output_of("tremaux", "o---o---o---o\n|S        G |\no---o---o   o\n|       | G |\no---o---o---o\n"),
             "o---o---o---o\n|S    *   G |\no---o---o   o\n|       | G |\no---o---o---o\nroute=2 walked=2 shortest=2\n");
    CHECK_EQ(output_of("tremaux", "+-+-+-+\n\n+-+-+-+\n"), "+-+-+-+\n S * E \n+-+-+-+\nroute=2 walked=2 shortest=2\n");
    CHECK_EQ(output_of("tremaux --from 1,0", "+--+--+--+\n|S |    E|\n+--+--+--+\n"),
             "+--+--+--+\n|  |S   E|\n+--+--+--+\nroute=1 walked=1 shortest=1\n");
}

TEST(tremaux_moves_are_the_map_and_a_walk_that_check_accepts) {
    const std::string maze = sample("loop-before-exit.txt"), moves = output_of("tremaux --moves", maze);
    CHECK_EQ(moves.rfind(output_of("convert", maze) + "\nL1-", 0), 0U);
    CHECK_EQ(output_of("check", moves), "OK turns=34 moves=34 optimum=12\n");
    const std::string of_three_ants = output_of("tremaux --moves", read_file("maps/test1.map"));
    CHECK_EQ(of_three_ants.rfind("1\n", 0), 0U);
    CHECK_HAS(output_of("check", of_three_ants), " optimum=2\n");
}
