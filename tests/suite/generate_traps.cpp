// The three usual shortcuts, written apart from the product, against --trap.
#include <algorithm>
#include <climits>
#include <map>

#include "harness.hpp"
#include "process.hpp"

namespace {

// Room r is node 2r going in and 2r + 1 going out. Arc a ^ 1 undoes arc a.
struct Network {
    struct Arc {
        size_t to;
        int spare, cost;
    };
    std::vector<Arc> arcs;
    std::vector<std::vector<size_t>> leaving;
    size_t source = 0, sink = 0;
    int ants = 0, required = 0;

    void add(size_t from, size_t to, int cost) {
        leaving[from].push_back(arcs.size());
        arcs.push_back({to, 1, cost});
        leaving[to].push_back(arcs.size());
        arcs.push_back({from, 0, -cost});
    }
};

Network network_of(const std::string &map) {
    const std::vector<std::string> lines = split(map, '\n');
    std::map<std::string, size_t> nodes;
    Network network;
    network.ants = std::stoi(lines[0]);
    network.required = std::stoi(lines[1].substr(lines[1].rfind(' ')));
    for (const std::string &line : lines) {
        const size_t node = network.leaving.size(), dash = line.find('-'), blank = line.find(' ');
        if (line == "##start") network.source = node + 1;
        if (line == "##end") network.sink = node;
        if (line[0] == '#') continue;
        if (blank != std::string::npos) {
            nodes[line.substr(0, blank)] = node;
            network.leaving.resize(node + 2);
            network.add(node, node + 1, 0);
        } else if (dash != std::string::npos) {
            const size_t a = nodes.at(line.substr(0, dash)), b = nodes.at(line.substr(dash + 1));
            network.add(a + 1, b, 1);
            network.add(b + 1, a, 1);
        }
    }
    return network;
}

enum class Search { kNeverUndoes, kFewestArcs, kCheapest };

// Adds one route to the flow, if that search finds one.
bool augment(Network &network, Search search) {
    std::vector<int> distance(network.leaving.size(), INT_MAX);
    std::vector<size_t> via(distance.size()), queue{network.source};
    distance[network.source] = 0;
    for (size_t at = 0; at < queue.size(); at++)
        for (const size_t a : network.leaving[queue[at]]) {
            const Network::Arc &arc = network.arcs[a];
            const int reached = distance[queue[at]] + (search == Search::kCheapest ? arc.cost : 1);
            if (arc.spare == 0 || reached >= distance[arc.to] || (search == Search::kNeverUndoes && a % 2 == 1)) continue;
            distance[arc.to] = reached;
            via[arc.to] = a;
            queue.push_back(arc.to);
        }
    if (distance[network.sink] == INT_MAX) return false;
    for (size_t node = network.sink; node != network.source; node = network.arcs[via[node] ^ 1].to) {
        network.arcs[via[node]].spare--;
        network.arcs[via[node] ^ 1].spare++;
    }
    return true;
}

// The turns that the flow's routes take, with the ants shared out at best.
int turns_of(const Network &network) {
    const auto carries = [&](size_t a) { return a % 2 == 0 && network.arcs[a].spare == 0; };
    std::vector<int> lengths;
    for (size_t a : network.leaving[network.source]) {
        if (!carries(a)) continue;
        lengths.push_back(1);
        while (network.arcs[a].to != network.sink) {
            const std::vector<size_t> &next = network.leaving[network.arcs[a].to];
            a = *std::find_if(next.begin(), next.end(), carries);
            lengths.back() += network.arcs[a].cost;
        }
    }
    int turns = 0;
    for (int arrived = 0; arrived < network.ants;) {
        turns++;
        for (const int length : lengths) arrived += length <= turns;
    }
    return turns;
}

// The turns after each route that the search adds.
std::vector<int> turns_by_routes(Network network, Search search) {
    std::vector<int> turns;
    while (augment(network, search)) turns.push_back(turns_of(network));
    return turns;
}

int best_of(const std::vector<int> &turns) { return *std::min_element(turns.begin(), turns.end()); }

}  // namespace

TEST(generated_traps_cost_each_shortcut_turns) {
    for (const std::string size : {"", "--ants 60", "--ants 120", "--ants 121", "--rooms 1", "--rooms 900 --ants 360"})
        for (int seed = 0; seed < 40; seed++) {
            const std::string arguments = "generate --trap " + size + " --seed " + std::to_string(seed);
            const Context context(arguments);
            const Network network = network_of(output_of(arguments));
            const std::vector<int> cheapest = turns_by_routes(network, Search::kCheapest);
            CHECK_EQ(best_of(cheapest), network.required);
            CHECK(best_of(turns_by_routes(network, Search::kNeverUndoes)) > network.required);
            CHECK(best_of(turns_by_routes(network, Search::kFewestArcs)) > network.required);
            CHECK(cheapest.back() > network.required);
        }
}
