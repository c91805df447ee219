// check --explain names a known mistake where it reproduces the run, and no other.
#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "harness.hpp"
#include "process.hpp"

namespace {

using Route = std::vector<std::string>;

// A student's solver, with a mistake of one's choice.
struct Student {
    std::string start, end;
    int ants = 0;
    std::map<std::string, std::set<std::string>> next;

    explicit Student(const std::string &map) : ants(std::stoi(map)) {
        const std::vector<std::string> lines = split(map, '\n');
        for (size_t at = 1; at < lines.size(); ++at) {
            const std::string &line = lines[at];
            const size_t dash = line.find('-');
            if (lines[at - 1] == "##start") start = split(line, ' ')[0];
            if (lines[at - 1] == "##end") end = split(line, ' ')[0];
            if (line[0] == '#' || line.find(' ') != std::string::npos) continue;
            next[line.substr(0, dash) + ">"].insert(line.substr(dash + 1) + "<");
            next[line.substr(dash + 1) + ">"].insert(line.substr(0, dash) + "<");
            for (const std::string &room : {line.substr(0, dash), line.substr(dash + 1)}) next[room + "<"] = {room + ">"};
        }
    }

    // Breadth-first augmenting paths between the rooms' halves. One that never reroutes is greedy.
    std::vector<std::vector<Route>> flows(bool reroutes) const {
        std::map<std::string, std::set<std::string>> spare = next;
        std::vector<std::vector<Route>> found;
        for (;;) {
            std::map<std::string, std::string> parent{{start + ">", ""}};
            for (std::deque<std::string> queue{start + ">"}; !queue.empty(); queue.pop_front())
                for (const std::string &to : spare[queue.front()])
                    if (parent.emplace(to, queue.front()).second) queue.push_back(to);
            if (parent.count(end + "<") == 0) return found;
            for (std::string half = end + "<"; !parent[half].empty(); half = parent[half]) {
                spare[parent[half]].erase(half);
                if (reroutes) spare[half].insert(parent[half]);
            }
            found.push_back(routes_of(spare));
        }
    }

    std::vector<Route> routes_of(const std::map<std::string, std::set<std::string>> &spare) const {
        const auto used = [&](const std::string &half) {
            std::vector<std::string> rooms;
            for (const std::string &to : next.at(half))
                if (spare.at(half).count(to) == 0) rooms.push_back(to.substr(0, to.size() - 1));
            return rooms;
        };
        std::vector<Route> routes;
        for (const std::string &first : used(start + ">")) {
            routes.push_back({first});
            while (routes.back().back() != end) routes.back().push_back(used(routes.back().back() + ">")[0]);
        }
        return routes;
    }

    // Each ant takes the route on which it arrives first or, evenly, the next one in turn.
    std::string moves(const std::vector<Route> &routes, bool evenly) const {
        std::vector<size_t> loads(routes.size());
        std::vector<std::string> turns;
        for (int ant = 1; ant <= ants; ++ant) {
            size_t best = ant % routes.size();
            for (size_t other = 0; other < routes.size() && !evenly; ++other)
                if (loads[other] + routes[other].size() < loads[best] + routes[best].size()) best = other;
            size_t turn = loads[best]++;
            turns.resize(std::max(turns.size(), turn + routes[best].size()));
            for (const std::string &room : routes[best]) turns[turn++] += "L" + std::to_string(ant) + "-" + room + " ";
        }
        std::string text;
        for (const std::string &turn : turns) text += turn + "\n";
        return text;
    }

    std::string best_moves(bool reroutes) const {
        std::string best;
        for (const std::vector<Route> &routes : flows(reroutes))
            if (best.empty() || split(moves(routes, false), '\n').size() < split(best, '\n').size()) best = moves(routes, false);
        return best;
    }
};

// The first word of each cause.
std::string causes(const std::string &map, const std::string &moves) {
    std::string words;
    const std::string explanation = output_of("check --explain", map + "\n" + moves);
    for (const std::string &line : split(explanation, '\n'))
        if (line.rfind("Likely cause: ", 0) == 0) words += split(line, ' ')[2] + " ";
    return words;
}

const char *const kGate = "nb_drones: 3\nstart_hub: s 0 0\nhub: m 1 0 [zone=restricted]\nend_hub: e 2 0\nconnection: s-m\nconnection: m-e\n";

}  // namespace

TEST(a_greedy_solver_and_one_without_costs_are_named) {
    const std::string blocked = read_file("maps/valid/rerouting.map");
    CHECK_EQ(causes(blocked, Student(blocked).best_moves(false)), "one shortest ");
    for (int seed = 1; seed <= 5; ++seed) {
        const std::string map = output_of("generate --trap --rooms 150 --seed " + std::to_string(seed));
        const Context context("seed " + std::to_string(seed));
        CHECK_HAS(causes(map, Student(map).best_moves(false)), "shortest ");
        CHECK_HAS(causes(map, Student(map).best_moves(true)), "a ");
    }
}

TEST(one_route_only_is_named_where_a_second_is_free) {
    const std::string map = read_file("maps/valid/uneven-routes.map");
    CHECK_EQ(causes(map, Student(map).moves({{"hall", "nest"}}, false)), "one ");
}

TEST(ants_that_are_shared_evenly_are_named) {
    const std::string map = "8\n##start\ns 0 0\na 1 0\nb 1 1\nc 2 1\nd 3 1\n##end\ne 4 0\ns-a\na-e\ns-b\nb-c\nc-d\nd-e\n";
    CHECK_EQ(causes(map, Student(map).moves({{"a", "e"}, {"b", "c", "d", "e"}}, true)), "ants ");
}

TEST(using_every_route_is_named_where_fewer_do_better) {
    const std::string map = "1" + read_file("maps/valid/rerouting.map").substr(2);
    CHECK_EQ(causes(map, Student(map).moves(Student(map).flows(true).back(), false)), "every ");
}

TEST(no_mistake_is_named_without_its_evidence) {
    const std::string map = output_of("generate --flow-thousand --seed 1");
    CHECK_EQ(causes(map, output_of("--max-routes 2", map).substr(map.size())), "");
    CHECK_EQ(causes(map, "#wait\n" + output_of("", map).substr(map.size())), "");
}

TEST(a_held_link_is_named_and_not_blamed_as_idling) {
    const std::string held = "D1-s-m\nD1-m\nD1-e D2-s-m\nD2-m\nD2-e D3-s-m\nD3-m\nD3-e\n";
    const std::string words = output_of("check --explain", kGate + held);
    CHECK_HAS(words, "Likely cause: a drone holds its connection while it lands");
    CHECK_EQ(words.find("idle"), std::string::npos);
    CHECK_EQ(causes(kGate, "D1-s-m\nD1-m D2-s-m\nD1-e D2-m\nD2-e D3-s-m\nD3-m\nD3-e\n"), "");
    CHECK_EQ(causes(kGate, held + "#wait\n#wait\n"), "");
    CHECK_HAS(lem_in("check --explain --hold-links", kGate + held).err, "NOTE: --hold-links gives no optimum");
}

TEST(a_wait_after_the_last_arrival_is_given_as_the_reason) {
    CHECK_HAS(output_of("check --explain", output_of("", read_file("maps/test1.map")) + "#wait\n#wait\n"),
              "The last ant arrives in turn 3, and then the run waits for 2 turns.");
}

TEST(routes_that_begin_alike_are_named_in_full) {
    const std::string map = "nb_drones: 4\nstart_hub: s 0 0\nhub: m 1 0 [max_drones=2]\nhub: a 2 0\nhub: b 2 1\nend_hub: e 3 0\n"
                            "connection: s-m [max_link_capacity=2]\nconnection: m-a\nconnection: m-b\nconnection: a-e\nconnection: b-e\n";
    const std::string words = output_of("check --explain", map + "D1-m D2-m\nD1-a D2-b D3-m\nD1-e D2-e D3-a D4-m\nD3-e D4-a\nD4-e\n");
    CHECK_HAS(words, "The route of 3 turns: s m a e, got 1 drone too many");
    CHECK_HAS(words, "The route of 3 turns: s m b e, got too few");
}
