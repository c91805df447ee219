// A plain flow network, for the naive twins.
#pragma once
#include <climits>
#include <deque>
#include <vector>

struct Network {
    struct Arc {
        int to, room, cost;
    };
    std::vector<Arc> arcs;
    std::vector<std::vector<int>> out;

    void add(int from, int to, int capacity, int cost) {
        out[from].push_back(static_cast<int>(arcs.size()));
        arcs.push_back({to, capacity, cost});
        out[to].push_back(static_cast<int>(arcs.size()));
        arcs.push_back({from, 0, -cost});
    }

    // One more unit along the cheapest path, by Bellman and Ford; -1 for none.
    int augment(int source, int sink) {
        std::vector<int> cost(out.size(), INT_MAX), via(out.size());
        cost[source] = 0;
        for (std::deque<int> queue{source}; !queue.empty(); queue.pop_front())
            for (const int id : out[queue.front()])
                if (arcs[id].room > 0 && cost[queue.front()] + arcs[id].cost < cost[arcs[id].to]) {
                    cost[arcs[id].to] = cost[queue.front()] + arcs[id].cost;
                    via[arcs[id].to] = id;
                    queue.push_back(arcs[id].to);
                }
        if (cost[sink] == INT_MAX) return -1;
        for (int node = sink; node != source; node = arcs[via[node] ^ 1].to) {
            --arcs[via[node]].room;
            ++arcs[via[node] ^ 1].room;
        }
        return cost[sink];
    }
};
